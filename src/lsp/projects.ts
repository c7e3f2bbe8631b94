import { statOf } from '../project/files/paths.js';
import type { Client } from './client.js';
import type { Draft } from './draft.js';
import type { Folders } from './folders.js';
import { type Home, homeOf, keyOf } from './home.js';
import { Project, type Tell } from './project.js';

/** The projects that the open documents belong to. */
export class Projects {
  private readonly byKey = new Map<string, Project>();

  constructor(
    private readonly client: Client,
    private readonly folders: Folders,
    private readonly tell: Tell,
  ) {}

  get all(): Project[] {
    return [...this.byKey.values()];
  }

  /** Brings the projects up to date, and returns each with the drafts that are at home in it. */
  async update(drafts: readonly Draft[]): Promise<Map<Project, Draft[]>> {
    const members = new Map<Project, Draft[]>();
    for (const draft of drafts) {
      const home = homeOf(draft, this.folders);
      const project = home && this.projectAt(home);
      if (project) members.set(project, [...(members.get(project) ?? []), draft]);
    }
    for (const [key, project] of this.byKey) {
      if (members.has(project)) continue;
      if (!this.isWorthKeeping(project.home)) this.byKey.delete(key);
      else if (project.fault) members.set(project, []);
    }
    for (const [project, own] of members) await project.update(own, drafts);
    return members;
  }

  private projectAt(home: Home): Project {
    const { trustPlugins } = this.client;
    const isTrusted = trustPlugins === 'workspace' ? this.folders.overlap(home.root) : trustPlugins;
    let project = this.byKey.get(keyOf(home));
    if (project?.trustPlugins !== isTrusted) project = new Project(home, isTrusted, this.tell);
    this.byKey.set(keyOf(home), project);
    return project;
  }

  /** A project of the workspace outlives its last open file, or each next file would have all read again. */
  private isWorthKeeping({ root, config, only }: Home): boolean {
    if (only) return false;
    return config
      ? this.folders.overlap(root) && statOf(config) !== undefined
      : this.folders.all.includes(root);
  }
}
