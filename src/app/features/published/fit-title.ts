import './published.css';

/** Tells the style sheet how long the title is, so that the title screen can size it to fit. */
export function fitTitle(title: string): void {
  const { style } = document.documentElement;
  const lengths = title.split(' ').map((word) => [...word].length);
  style.setProperty('--title-length', String([...title].length));
  style.setProperty('--longest-word', String(Math.max(...lengths)));
}
