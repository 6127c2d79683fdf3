import { readAddress, setAddress } from './address';
import { takeUpdate } from './offline';
import type { Address } from './platform';

export async function reload(change: Partial<Address>): Promise<boolean> {
  // Without a connection or an offline copy, a reload would put an error page in the game's place.
  const response = await fetch(location.href, { cache: 'no-store' }).catch(() => null);
  if (!response?.ok) return false;
  await takeUpdate();
  setAddress({ ...readAddress(), ...change });
  location.reload();
  return true;
}
