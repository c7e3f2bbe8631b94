import { basename } from 'node:path';
import {
  type Connection,
  FileChangeType,
  type FileEvent,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { CONFIG_NAME } from '../project/config/config.js';
import type { Client } from './client.js';
import { faultDiagnostics, toDiagnostic } from './diagnostics.js';
import type { Draft } from './draft.js';
import { type Folders, pathOf } from './folders.js';
import { OpenQuiz } from './open-quiz.js';
import type { Doubt, Tell } from './project.js';
import { Projects } from './projects.js';
import { Publisher } from './publisher.js';

/** The edited file is answered at once. The other open files wait this long, for the typing to pause. */
const PAUSE_MS = 100;

const NEVER_WATCHED = /\/(?:node_modules|\.git)\//;

/** Turns the editor's events into diagnostics. Work is done one piece at a time, as loading a project is asynchronous. */
export class Editor {
  /** By URI, the one edited last at the end. */
  private readonly drafts = new Map<string, Draft>();
  private readonly edited = new Set<string>();
  private readonly projects: Projects;
  private readonly publisher: Publisher;
  private queue: Promise<unknown> = Promise.resolve();
  private pause?: NodeJS.Timeout;

  constructor(
    private readonly connection: Connection,
    private readonly client: Client,
    private readonly folders: Folders,
  ) {
    this.projects = new Projects(client, folders, this.tell);
    this.publisher = new Publisher(connection);
  }

  edit(draft: Draft): void {
    this.drafts.delete(draft.uri);
    this.drafts.set(draft.uri, draft);
    // A timer lets edits that have piled up be answered together.
    if (this.edited.size === 0) setTimeout(() => this.inBackground(() => this.publishEdited()));
    this.edited.add(draft.uri);
    this.refresh();
  }

  close(uri: string): void {
    this.drafts.delete(uri);
    this.refresh();
  }

  /** Has the diagnostics of every open file brought up to date soon. */
  refresh(doubt?: Doubt): void {
    if (doubt) for (const project of this.projects.all) project.doubt(doubt);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.inBackground(() => this.publishAll()), PAUSE_MS);
  }

  noticeFileEvent({ uri, type }: FileEvent): void {
    const path = NEVER_WATCHED.test(uri) ? undefined : pathOf(uri);
    if (!path) return;
    if (basename(path) === CONFIG_NAME) this.refresh();
    for (const project of this.projects.all) {
      const doubt = project.doubtAbout(path, type === FileChangeType.Changed);
      if (!doubt) continue;
      project.doubt(doubt);
      this.refresh();
    }
  }

  /** Answers a request about the latest text of a document: null where it is no quiz. */
  ask<Answer>(uri: string, answer: (open: OpenQuiz) => Answer | null): Promise<Answer | null> {
    return this.inTurn(async () => {
      const open = (await this.openQuizzes(uri)).find(({ draft }) => draft.uri === uri);
      return open ? answer(open) : null;
    });
  }

  /** Where one file is open under two names, the text of `preferred` counts. */
  private async openQuizzes(preferred?: string): Promise<OpenQuiz[]> {
    const drafts = [...this.drafts.values()].sort(
      (a, b) => Number(a.uri === preferred) - Number(b.uri === preferred),
    );
    return [...(await this.projects.update(drafts))].flatMap(([project, own]) =>
      own.flatMap((draft) => {
        const file = project.fileOf(draft);
        return file && project.quizzes
          ? new OpenQuiz(draft, file, project.quizzes, this.client, this.folders)
          : [];
      }),
    );
  }

  private async publishEdited(): Promise<void> {
    const edited = new Set(this.edited);
    this.edited.clear();
    this.publish((await this.openQuizzes()).filter(({ draft }) => edited.has(draft.uri)));
  }

  private async publishAll(): Promise<void> {
    const all = await this.openQuizzes();
    this.publish(all);
    this.publisher.clearAllBut(new Set([...all.map(({ draft }) => draft.uri), ...this.publishFaults()]));
  }

  private publish(all: readonly OpenQuiz[]): void {
    for (const quizzes of new Set(all.map((open) => open.quizzes)))
      quizzes.lint(all.filter((open) => open.quizzes === quizzes).map(({ file }) => file));
    const changedFromOutside = all.filter((open) => {
      const diagnostics = open.found.map((found) => toDiagnostic(open, found));
      return this.publisher.publish(open.draft.uri, diagnostics, open.draft);
    });
    // The editor asks for hints again by itself only when the text changes.
    if (changedFromOutside.length > 0 && this.client.refreshesHints)
      this.connection.languages.inlayHint.refresh().catch(() => undefined);
  }

  /** Returns the URIs of the files at fault. */
  private publishFaults(): string[] {
    const faults = this.projects.all.flatMap(({ home, fault = '' }) => [
      ...faultDiagnostics(home.root, fault),
    ]);
    return faults.map(([path, diagnostics]) => {
      const uri = this.folders.uriOf(path);
      this.publisher.publish(uri, diagnostics);
      return uri;
    });
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private inBackground(work: () => Promise<void>): void {
    this.inTurn(work).catch((error: unknown) =>
      console.error('quiz-lint: internal error, please report it:', error),
    );
  }

  private readonly tell: Tell = (level, message) =>
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: level === 'error' ? MessageType.Error : MessageType.Info,
      // VS Code makes a link of `[text](command:…)` in a message, and this one may quote a file.
      message: `quiz-lint: ${message.replaceAll('](', '] (')}`,
    });
}
