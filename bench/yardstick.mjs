// The least that any program must do: split a result file and group it by player. It checks and scores nothing.
import { readFileSync } from 'node:fs';

const ballsByPlayer = new Map();
for (const line of readFileSync(process.argv[2], 'utf8').split('\n')) {
  const [player, pinfall] = line.split('\t');
  if (player === '') continue;
  (ballsByPlayer.get(player) ?? ballsByPlayer.set(player, []).get(player)).push(pinfall);
}
const blocks = Array.from(ballsByPlayer, ([player, balls]) => `${player}\n${balls.join('\t')}\n`);
process.stdout.write(blocks.join(''));
