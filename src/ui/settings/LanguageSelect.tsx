import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactElement } from 'react';
import { askedLanguage, chooseLanguage, fetchLanguage, languageFor } from '../../store/page/language';
import { LANGUAGES } from '../../text/languages';
import { Select } from '../common/controls';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import { describeNoLanguage } from '../screen/notices';

/** A choice is saved only once its catalogue is here. */
export function LanguageSelect(): ReactElement {
  const app = useApp();
  const asked = useSelect(askedLanguage);
  const [coming, setComing] = useState<string | null>(null);
  const [lacking, setLacking] = useState<string | null>(null);
  const latest = useRef<string>(null);

  async function choose(tag: string): Promise<void> {
    const language = languageFor(app, tag);
    latest.current = tag;
    setComing(tag);
    const loaded = await fetchLanguage(app, language);
    if (latest.current !== tag) return;
    if (loaded) chooseLanguage(app, tag);
    setComing(null);
    setLacking(loaded ? null : language.name);
  }

  return (
    <>
      <Select
        label={t`Language`}
        value={coming ?? (asked === 'auto' ? asked : languageFor(app).tag)}
        options={[
          { value: 'auto', label: t`Same as the browser` },
          ...LANGUAGES.map(({ tag, name }) => ({ value: tag, label: name })),
        ]}
        onChange={(tag) => void choose(tag)}
      />
      {lacking && (
        <p className={controls.error} role="alert">
          {describeNoLanguage(lacking)}
        </p>
      )}
    </>
  );
}
