import type { JSX } from 'preact';
import { pickBoards } from '../board-files';
import type { Shell } from '../shell';
import { Button } from './buttons';
import { Screen } from './screen';

/** The game's name, its rules in a few lines, and one click to play. */
export function TitleScreen({ shell }: { readonly shell: Shell }): JSX.Element {
  const { title, tagline, rules } = shell.game;
  return (
    <Screen kind="title" heading={title}>
      <p class="tagline">{tagline}</p>
      <ul class="rules">
        {rules.map(({ picture, text }) => (
          <li key={text}>
            <img src={picture} alt="" />
            {text}
          </li>
        ))}
      </ul>
      <div class="actions">
        <Button main onPress={() => shell.play()}>
          Play
        </Button>
        <Button onPress={() => pickBoards(shell)}>Open boards</Button>
      </div>
    </Screen>
  );
}
