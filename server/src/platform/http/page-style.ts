/** Styles for the server's own messages. They are inline, so that they work when no bundle loads. */
export const PAGE_STYLE = [
  '.haat-note{max-width:28rem;margin:0 auto;padding:18vh 1.5rem 0;color:#1a1f19;font:1rem/1.5 system-ui,sans-serif;text-align:center}',
  '.haat-note h1{font-size:1.375rem}',
  '.haat-note ul{padding:0;list-style:none;font-family:ui-monospace,monospace}',
  '.haat-button{display:inline-block;padding:.625rem 1.25rem;border:0;border-radius:.625rem;background:var(--haat-brand-500,#60bb32);color:var(--haat-brand-text,#14300a);font:inherit;font-weight:600;text-decoration:none;cursor:pointer}',
  // The shell replaces this note at its first render, so it shows only if the shell has not come.
  '.haat-late{animation:haat-hidden 7s step-end}',
  '@keyframes haat-hidden{from{visibility:hidden}}',
  '.haat-over{display:none;position:fixed;left:0;right:0;bottom:0;z-index:9998;justify-content:center;align-items:center;gap:1rem;padding:.5rem 1rem;background:#fff;box-shadow:0 0 1rem #0003}',
  '@media(scripting:enabled){.haat-over{display:flex}}',
  '.haat-old{margin:0;padding:.75rem 1rem;background:#f5a623;color:#1a1f19;font:1rem/1.5 sans-serif;text-align:center}',
  '[data-first-paint] [data-waiting]{opacity:.6}',
  '.haat-preview form{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 1rem;padding:.25rem 1rem;background:#f5a623;color:#1a1f19;font:.875rem/1.5 system-ui,sans-serif;text-align:center}',
  '.haat-preview button{min-height:2rem;border:0;background:none;color:inherit;font:inherit;font-weight:700;text-decoration:underline}',
  // The frame stays in sight when the banner has scrolled away.
  '.haat-preview::after{content:"";position:fixed;top:0;right:0;bottom:0;left:0;z-index:9999;border:3px solid #f5a623;pointer-events:none}',
].join('');
