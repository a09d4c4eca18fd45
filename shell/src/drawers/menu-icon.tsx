import type { MenuEntry } from '@haat/shared-contracts/bundle';
import {
  Bell,
  Boxes,
  ChartColumn,
  FileSpreadsheet,
  Heart,
  History,
  KeyRound,
  LayoutTemplate,
  Link2,
  Package,
  Percent,
  Plug,
  ReceiptIndianRupee,
  Rocket,
  Search,
  Settings,
  Star,
  Tags,
  Truck,
  Upload,
  UserRound,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS: Partial<Record<MenuEntry['icon'], LucideIcon>> = {
  user: UserRound,
  key: KeyRound,
  package: Package,
  heart: Heart,
  tags: Tags,
  percent: Percent,
  upload: Upload,
  boxes: Boxes,
  truck: Truck,
  users: UsersRound,
  rocket: Rocket,
  star: Star,
  layout: LayoutTemplate,
  chart: ChartColumn,
  sheet: FileSpreadsheet,
  receipt: ReceiptIndianRupee,
  settings: Settings,
  history: History,
  search: Search,
  plug: Plug,
  bell: Bell,
};

export function MenuIcon({ icon, size }: { icon: MenuEntry['icon']; size: number }): ReactNode {
  // A remote built against newer contracts may name an icon that this shell lacks.
  const Icon = ICONS[icon] ?? Link2;
  return <Icon size={size} />;
}
