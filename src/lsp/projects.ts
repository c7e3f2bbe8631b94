import { statOf } from '../project/files/paths.js';
import type { EditorBuffer } from './buffer.js';
import type { Client } from './client.js';
import type { Folders } from './folders.js';
import { keyOf, locateProject, type ProjectLocation } from './location.js';
import { type ShowMessage, WatchedProject } from './watched-project.js';

/** The projects that the open documents belong to. */
export class Projects {
  private readonly byKey = new Map<string, WatchedProject>();

  constructor(
    private readonly client: Client,
    private readonly folders: Folders,
    private readonly showMessage: ShowMessage,
  ) {}

  get all(): WatchedProject[] {
    return [...this.byKey.values()];
  }

  /** Brings the projects up to date, and returns each with the buffers that belong to it. */
  async update(buffers: readonly EditorBuffer[]): Promise<Map<WatchedProject, EditorBuffer[]>> {
    const members = new Map<WatchedProject, EditorBuffer[]>();
    for (const buffer of buffers) {
      const location = locateProject(buffer, this.folders);
      const project = location && this.projectAt(location);
      if (project) members.set(project, [...(members.get(project) ?? []), buffer]);
    }
    for (const [key, project] of this.byKey) {
      if (members.has(project)) continue;
      if (!this.isWorthKeeping(project.location)) this.byKey.delete(key);
      else if (project.fault) members.set(project, []);
    }
    for (const [project, own] of members) await project.update(own, buffers);
    return members;
  }

  private projectAt(location: ProjectLocation): WatchedProject {
    const { trustPlugins } = this.client;
    const isTrusted = trustPlugins === 'workspace' ? this.folders.overlap(location.root) : trustPlugins;
    let project = this.byKey.get(keyOf(location));
    if (project?.trustPlugins !== isTrusted)
      project = new WatchedProject(location, isTrusted, this.showMessage);
    this.byKey.set(keyOf(location), project);
    return project;
  }

  /** A workspace project stays loaded after its last file closes, so that the next file opens quickly. */
  private isWorthKeeping({ root, config, only }: ProjectLocation): boolean {
    if (only) return false;
    return config
      ? this.folders.overlap(root) && statOf(config) !== undefined
      : this.folders.all.includes(root);
  }
}
