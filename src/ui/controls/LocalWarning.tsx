/** Shown when the page is at an address that only this computer can open. */
export function LocalWarning() {
  const isLocal = location.protocol === 'file:' || /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  return (
    isLocal && (
      <p className="note">Links to this copy open only on this computer. For a class, host the site or share files.</p>
    )
  );
}
