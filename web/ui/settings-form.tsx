import type { JSX } from "preact";
import { LANGUAGES, languageFailed, languageName, wantedLanguage } from "../app/language.ts";
import { imposed, settings, THEMES, WIN_CUES } from "../app/settings.ts";
import { t } from "../i18n/index.ts";
import { Dialog } from "./dialog.tsx";
import { RadioGroup, Toggle } from "./fields.tsx";
import { Alert } from "./words.tsx";

export function SettingsForm(): JSX.Element {
  const text = t().settings;
  return (
    <div class="stack">
      <RadioGroup
        label={text.language}
        choices={LANGUAGES}
        value={wantedLanguage()}
        text={languageName}
        onChange={(code) => {
          settings.language.value = code;
          imposed.language.value = null;
        }}
      />
      <Alert message={languageFailed.value ? t().errors.offline : null} />
      <RadioGroup
        label={text.theme}
        choices={THEMES}
        value={imposed.theme.value ?? settings.theme.value}
        text={(theme) => text.themes[theme]}
        onChange={(theme) => {
          settings.theme.value = theme;
          imposed.theme.value = null;
        }}
      />
      <RadioGroup
        label={text.winCue}
        choices={WIN_CUES}
        value={settings.winCue.value}
        text={(choice) => text.winCues[choice]}
        onChange={(choice) => {
          settings.winCue.value = choice;
        }}
      />
      <div>
        {(["fourColours", "sound", "emotes"] as const).map((name) => (
          <Toggle
            label={text[name]}
            value={settings[name].value}
            onChange={(value) => {
              settings[name].value = value;
            }}
          />
        ))}
      </div>
    </div>
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t().common.settings} onClose={onClose}>
      <SettingsForm />
    </Dialog>
  );
}
