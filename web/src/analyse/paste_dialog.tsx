import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { message_of } from '../engine/module';
import { Dialog } from '../ui/controls';
import { RulesFields } from '../ui/rules_fields';
import { read_pasted } from './paste';

export function PasteDialog({ app, on_close }: { app: App; on_close: () => void }) {
  const [text, set_text] = useState('');
  const [rules, set_rules] = useState(app.analysis.line.value.rules);
  const [problem, set_problem] = useState('');

  const load = () => {
    try {
      app.open_pasted(read_pasted(app.context.library, text, rules));
      on_close();
    } catch (error) {
      set_problem(`Could not read that: ${message_of(error)}.`);
    }
  };

  return (
    <Dialog title="Paste a game" on_close={on_close} submit={{ label: 'Analyse it', run: load }}>
      <label class="field">
        <span>Moves, a drawn board, a saved game, a replay or a link</span>
        <textarea
          rows={7}
          value={text}
          placeholder="4453"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={problem !== ''}
          onInput={(event) => set_text(event.currentTarget.value)}
        />
      </label>
      <RulesFields catalogue={app.context.library.catalogue} rules={rules} set_rules={set_rules} />
      <p role="alert" class="problem">
        {problem}
      </p>
    </Dialog>
  );
}
