import { t } from '@lingui/core/macro';
import { useRef, useState, type ReactElement } from 'react';
import { isHostInReach } from '../../platform/browser';
import { askedLanguage, chooseLanguage, fetchLanguage, languageFor } from '../../store/page/language';
import { reloadPage } from '../../store/page/late';
import { LANGUAGES } from '../../text/languages';
import { Select } from '../common/controls';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import { describeNoLanguage } from '../screen/notices';

/** A language that cannot be had is not saved: every start would fail to load it. */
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
    const loaded = await fetchLanguage(language);
    const canBeHad = loaded || (await isHostInReach());
    if (latest.current !== tag) return;
    setComing(null);
    setLacking(canBeHad ? null : language.name);
    if (!canBeHad) return;
    chooseLanguage(app, tag);
    // Some browsers never ask twice for a script, and a new version takes the old one's files away.
    if (!loaded) await reloadPage(app, { dialog: 'settings' });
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
