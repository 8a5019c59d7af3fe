import { useEffect, useState } from 'react';
import { linkFor } from '../../workbench/address.ts';
import { useWorkbench } from '../../workbench/store.ts';

/** Past this, some mail programs cut or refuse a link. */
export const EMAIL_CHARACTERS = 2000;

/** Where the sharer is in the page, as against what the open tab shows. */
const PERSONAL = ['panel', 'mode', 'draft', 'trial', 'lesson', 'assignment', 'task', 'answer'];

/** The whole URL of the work on screen as others should see it, or why there is none. */
export function useLink(): { url?: string; refusal?: string } {
  const setup = useWorkbench((state) => state.setup);
  const params = useWorkbench((state) => state.params);
  const [link, setLink] = useState({});
  useEffect(() => {
    let current = true;
    const shown = Object.entries(params).filter(([name]) => !PERSONAL.includes(name));
    linkFor(setup, Object.fromEntries(shown)).then(
      (fragment) => current && setLink({ url: location.href.split('#')[0] + fragment }),
      (error) => current && setLink({ refusal: error.message }),
    );
    return () => {
      current = false;
    };
  }, [setup, params]);
  return link;
}
