import type { ReactElement } from 'react';
import { askedLanguage, chooseLanguage } from '../../store/page/language';
import { settingsText } from '../../text/en/settings';
import { LANGUAGES, matchLanguage } from '../../text/languages';
import { Select } from '../common/controls';
import { useApp, useSelect } from '../context';
import { useText } from '../useText';

export function LanguageSelect(): ReactElement {
  const app = useApp();
  const t = useText(settingsText).language;
  const asked = useSelect(askedLanguage);
  return (
    <Select
      label={t.label}
      value={asked === 'auto' ? asked : matchLanguage([asked]).tag}
      options={[
        { value: 'auto', label: t.auto },
        ...LANGUAGES.map(({ tag, name }) => ({ value: tag, label: name })),
      ]}
      onChange={(language) => chooseLanguage(app, language)}
    />
  );
}
