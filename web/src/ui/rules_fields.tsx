import type { Catalogue, Rules } from '../engine/protocol';

interface RulesFieldsProps {
  catalogue: Catalogue;
  rules: Rules;
  set_rules: (rules: Rules) => void;
}

export function RulesFields({ catalogue: { sides, connects }, rules, set_rules }: RulesFieldsProps) {
  const rule = (label: string, name: keyof Rules, [least, most]: [number, number]) => (
    <label>
      <span>{label}</span>
      <select
        value={rules[name]}
        onChange={(event) => set_rules({ ...rules, [name]: Number(event.currentTarget.value) })}
      >
        {Array.from({ length: most - least + 1 }, (_, step) => (
          <option value={least + step}>{least + step}</option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="fields">
      {rule('Columns', 'width', sides)}
      {rule('Rows', 'height', sides)}
      {rule('Connect', 'connect', connects)}
    </div>
  );
}
