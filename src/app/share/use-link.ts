import { useEffect, useState } from 'react';
import { linkFor } from '../../workbench/address.ts';
import { useParam, useWorkbench } from '../../workbench/store.ts';

/** Past this, some mail programs cut or refuse a link. */
export const EMAIL_CHARACTERS = 2000;

/** The whole URL of the work on screen as others should see it, or why there is none. */
export function useLink(): { url?: string; refusal?: string } {
  const setup = useWorkbench((state) => state.setup);
  const tab = useParam('tab');
  const [link, setLink] = useState({});
  useEffect(() => {
    let current = true;
    linkFor(setup, tab ? { tab } : {}).then(
      (fragment) => current && setLink({ url: location.href.split('#')[0] + fragment }),
      (error) => current && setLink({ refusal: error.message }),
    );
    return () => {
      current = false;
    };
  }, [setup, tab]);
  return link;
}

/** Whether the page is at an address that only this computer can open. */
export const isLocal = (): boolean =>
  location.protocol === 'file:' || /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
