/** Runs in the page. Lists whatever on the screen in view is cut off, covered, or too small to read or to tap. */
export function findLayoutFaults() {
  const [SMALLEST_TEXT, SMALLEST_TYPED_TEXT, SLACK] = [12, 16, 1];
  const smallestControl = matchMedia('(pointer: coarse)').matches ? 44 : 28;
  const front = document.querySelector('.screen') ?? document.querySelector('.view');
  const parts = [front, ...document.querySelectorAll('.notices, .replay-bar')]
    .flatMap((root) => [...root.querySelectorAll('*')])
    .filter((part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest('.unseen, svg'));
  const faults = [];
  const report = (part, fault) =>
    faults.push(`"${(part.ariaLabel ?? part.textContent).slice(0, 30) || part.className}" ${fault}`);

  /** The nearest ancestor that a player can scroll up and down. */
  const scrollerOf = (part) => part.parentElement.closest('.screen, .worlds, .editor-panel, .notices');
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const shownBox = (part) =>
    intersection(part.getBoundingClientRect(), (scrollerOf(part) ?? document.body).getBoundingClientRect());

  const texts = parts.filter((part) => [...part.childNodes].some((node) => node.data?.trim()));
  const controls = parts.filter((part) => part.matches('button, input'));
  for (const part of new Set([...texts, ...controls])) {
    const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
    const size = Number.parseFloat(getComputedStyle(part).fontSize);
    const isTyped = part.matches('input:not([type=range])');
    if (isTyped ? size < SMALLEST_TYPED_TEXT : texts.includes(part) && size < SMALLEST_TEXT)
      report(part, `has text of ${size} px`);
    if (controls.includes(part) && Math.min(width, height) < smallestControl - SLACK / 2)
      report(part, `is only ${Math.round(width)} × ${Math.round(height)} px`);
    const frame = (part.closest('.plaque, .notice') ?? document.body).getBoundingClientRect();
    const isOutOfReach = !scrollerOf(part) && (top < -SLACK || bottom > innerHeight + SLACK);
    if (
      isOutOfReach ||
      left < Math.max(0, frame.left) - SLACK ||
      right > Math.min(innerWidth, frame.right) + SLACK
    )
      report(part, 'is off its screen');
    const hasHiddenLine =
      part.scrollHeight - part.clientHeight > size / 2 && getComputedStyle(part).overflowY !== 'visible';
    if (!isTyped && (part.scrollWidth > part.clientWidth + SLACK || hasHiddenLine)) report(part, 'is cut');
  }

  const solids = parts.filter((part) =>
    part.matches(
      'button, input, .hud :is(.figure-label, .figure-value, .figure-note:not(:empty), .badge), .notice, .caption, .aim-slide',
    ),
  );
  solids.forEach((part, index) => {
    for (const other of solids.slice(index + 1)) {
      const { left, right, top, bottom } = intersection(shownBox(part), shownBox(other));
      if (right - left > SLACK && bottom - top > SLACK && !part.contains(other))
        report(part, `overlaps "${other.ariaLabel ?? other.textContent.slice(0, 30)}"`);
    }
  });
  return faults;
}
