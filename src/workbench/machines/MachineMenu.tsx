import { range } from 'd3-array';
import { Menu, type MenuProps } from '../../ui/controls/Menu.tsx';
import { machineName } from './shapes.ts';

export function MachineMenu({ count, ...menu }: Omit<MenuProps, 'names'> & { count: number }) {
  return <Menu {...menu} names={range(count).map(machineName)} />;
}
