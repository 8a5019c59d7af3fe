import { greatest, groups, range, rollup } from 'd3-array';
import { useState } from 'react';
import { useAppearance } from '../../../ui/appearance.ts';
import { Picture, type Size } from '../../../ui/chart/Picture.tsx';
import { INK, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import { Menu } from '../../../ui/controls/Menu.tsx';
import { plural } from '../../../ui/format.ts';
import { has, membersOf } from '../function-sets.ts';
import type { Layout } from '../layout.ts';
import type { LinkKind, Links } from '../links.ts';
import { METHODS } from '../methods.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { BarCodes, MAX_BAR_CODES } from './BarCodes.tsx';
import { NodeNames } from './NodeNames.tsx';
import { clusterShape, LINK_COLORS, LINK_NAMES, linkShapes, masterShape, nodeShapes, place } from './network-shapes.ts';
import { useLinks } from './scene.ts';
import { functionName } from './words.ts';

export const STAGES = ['Functions', 'Candidates', 'Groups', 'Split', 'Masters', 'Long links', 'Outside links'] as const;
type Stage = (typeof STAGES)[number];
const HEIGHT = 17;
const ISLAND_COLOR = seriesColor(1);
const MAINLAND_COLOR = 'var(--heat-mid)';

interface StageProps {
  scenario: DiffusionScenario;
  layout: Layout;
  stage: Stage;
}

export function Waiting({ stage }: { stage: Stage }) {
  return (
    <>
      <Picture title={stage} height={HEIGHT} draw={() => ({})} />
      <Caption>Drawing…</Caption>
    </>
  );
}

function Caption({ children }: { children: string }) {
  return <p className="diffusion-caption">{children}</p>;
}

/** The first four stages sort function sets. */
export function Sorting({ scenario, layout: { nodes, clusters }, stage }: StageProps) {
  const { functions } = nodes;
  const everyone = range(functions.length);
  const offered = membersOf(functions.reduce((union, set) => union | set));
  const holders = (member: number) => everyone.filter((node) => has(functions[node], member));
  const [picked, setPicked] = useState(-1);
  const chosen = offered.includes(picked) ? picked : (greatest(offered, (member) => holders(member).length) as number);
  const formed = groups(clusters, ({ group }) => group).map(([, parts]) => parts);
  const shared = { scenario, functions, height: HEIGHT };
  const sample = functions.length > MAX_BAR_CODES ? ` The first ${plural(MAX_BAR_CODES, 'node')} are drawn.` : '';
  const M = scenario.overlay.clusterSize;

  if (stage === 'Functions') {
    return (
      <>
        <BarCodes {...shared} title="Function sets" blocks={[everyone]} colorOf={() => MUTED} />
        <Caption>{`Each row is a node, with a mark for each function it can run. Two nodes are similar when they share at least as many functions as they differ in.${sample}`}</Caption>
      </>
    );
  }
  if (stage === 'Candidates') {
    const colorOf = (node: number, member: number) =>
      member === chosen ? seriesColor(1) : has(functions[node], chosen) ? seriesColor(0) : 'var(--edge)';
    const menu = (
      <Menu
        label="Function"
        names={offered.map((member) => functionName(scenario, member))}
        value={offered.indexOf(chosen)}
        onChange={(index) => setPicked(offered[index])}
      />
    );
    return (
      <>
        <BarCodes {...shared} title="A candidate cluster" aside={menu} blocks={[everyone]} colorOf={colorOf} />
        <Caption>{`There is one candidate cluster for each function, so most nodes are in several. The one for ${functionName(scenario, chosen)} holds ${plural(holders(chosen).length, 'node')}.${sample}`}</Caption>
      </>
    );
  }
  if (stage === 'Groups') {
    const blocks = formed.map((parts) => parts.flatMap(({ members }) => members).sort((a, b) => a - b));
    return (
      <>
        <BarCodes
          {...shared}
          title="Groups of similar nodes"
          blocks={blocks}
          colorOf={(_, __, block) => seriesColor(block)}
        />
        <Caption>{`The largest candidate gives up its most typical member and all who are similar to it. This repeats until every node is in one group: ${plural(blocks.length, 'group')} here.${sample}`}</Caption>
      </>
    );
  }
  const cut = formed.filter((parts) => parts.length > 1).length;
  return (
    <>
      <BarCodes
        {...shared}
        title="Clusters"
        blocks={clusters.map(({ members }) => members)}
        colorOf={(_, __, block) => seriesColor(clusters[block].group)}
      />
      <Caption>{`A group larger than M = ${M} is halved, like with like, until every part fits. ${cut > 0 ? `Splitting ${plural(cut, 'group')} gives` : 'None is that large, so there are still'} ${plural(clusters.length, 'cluster')}.${sample}`}</Caption>
    </>
  );
}

/** The last three stages add links. */
export function Linking({ scenario, layout, stage }: StageProps) {
  const look = useAppearance();
  const links = useLinks((stage === 'Outside links' ? METHODS.ours : METHODS.source).apply(scenario));
  if (links?.island.length !== layout.x.length) return <Waiting stage={stage} />;
  const { island, count } = links as Links;
  const sizes = rollup(
    island,
    ({ length }) => length,
    (label) => label,
  );
  const mainland = greatest(sizes.keys(), (label) => sizes.get(label));
  const kinds: LinkKind[] = stage === 'Masters' ? ['short'] : ['short', 'long', 'outside'];
  const tinted = stage !== 'Masters';
  const reach =
    sizes.size > 1
      ? `${sizes.size} islands remain, and no work can cross between them.`
      : 'Every node can reach every other.';
  const captions: Partial<Record<Stage, string>> = {
    Masters: `The member with the most functions becomes the master, and ${plural(count.short, 'short link')} join each cluster’s members to one another. These cliques make clustering high.`,
    'Long links': `Masters that are similar are joined, by ${plural(count.long, 'long link')}. ${reach}`,
    'Outside links': `Our addition: each node samples eight others and links to the most similar stranger. ${reach}`,
  };

  function draw(size: Size) {
    const at = place(layout, size, look);
    const colorOf = (node: number) => (!tinted || island[node] === mainland ? MAINLAND_COLOR : ISLAND_COLOR);
    return {
      shapes: [
        clusterShape(at),
        ...linkShapes(at, links as Links, kinds),
        ...nodeShapes(at, colorOf),
        masterShape(at, layout),
      ],
      svg: <NodeNames at={at} scenario={scenario} />,
    };
  }

  const legend = [
    { label: 'master', color: INK, marker: 0 },
    ...kinds
      .filter((kind) => count[kind] > 0)
      .map((kind) => ({ label: LINK_NAMES[kind], color: LINK_COLORS[kind], dash: [] })),
    ...(tinted && sizes.size > 1 ? [{ label: 'cut off from the largest island', color: ISLAND_COLOR }] : []),
  ];
  return (
    <>
      <Picture title={stage} description={captions[stage]} legend={legend} height={HEIGHT} draw={draw} />
      <Caption>{captions[stage] ?? ''}</Caption>
    </>
  );
}
