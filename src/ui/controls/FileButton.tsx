import { type ReactNode, useRef } from 'react';

export function FileButton({
  accept,
  onFile,
  children,
}: {
  accept?: string;
  onFile(file: File): void;
  children: ReactNode;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
