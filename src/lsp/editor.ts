import { basename, resolve } from 'node:path';
import {
  type Connection,
  FileChangeType,
  type FileEvent,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { CONFIG_NAME } from '../project/config/config.js';
import { SettingsError } from '../project/config/settings-file.js';
import type { EditorBuffer } from './buffer.js';
import type { Client } from './client.js';
import { settingsDiagnostics, toLspDiagnostic } from './diagnostics.js';
import { type Folders, pathOf } from './folders.js';
import { OpenQuiz } from './open-quiz.js';
import { Projects } from './projects.js';
import { Publisher } from './publisher.js';
import type { DiskChange, ShowMessage } from './watched-project.js';

/** The edited file is answered at once. The other open files wait this long, for the typing to pause. */
const PAUSE_MS = 100;

const NEVER_WATCHED = /\/(?:node_modules|\.git)\//;

/** Turns the editor's events into diagnostics. Work is done one piece at a time, as loading a project is asynchronous. */
export class Editor {
  /** By URI, the one edited last at the end. */
  private readonly buffers = new Map<string, EditorBuffer>();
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
    this.projects = new Projects(client, folders, this.showMessage);
    this.publisher = new Publisher(connection);
  }

  edit(buffer: EditorBuffer): void {
    this.buffers.delete(buffer.uri);
    this.buffers.set(buffer.uri, buffer);
    // A timer lets edits that have piled up be answered together.
    if (this.edited.size === 0) setTimeout(() => this.inBackground(() => this.publishEdited()));
    this.edited.add(buffer.uri);
    this.refresh();
  }

  close(uri: string): void {
    this.buffers.delete(uri);
    this.refresh();
  }

  /** Schedules an update of the diagnostics of every open file. */
  refresh(change?: DiskChange): void {
    if (change) for (const project of this.projects.all) project.invalidate(change);
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.inBackground(() => this.publishAll()), PAUSE_MS);
  }

  noticeFileEvent({ uri, type }: FileEvent): void {
    const path = NEVER_WATCHED.test(uri) ? undefined : pathOf(uri);
    if (!path) return;
    if (basename(path) === CONFIG_NAME) this.refresh();
    for (const project of this.projects.all) {
      const change = project.changeAt(path, type === FileChangeType.Changed);
      if (!change) continue;
      project.invalidate(change);
      this.refresh();
    }
  }

  /** Answers a request about the latest text of a document: null where it is not a quiz. */
  ask<Answer>(uri: string, answer: (open: OpenQuiz) => Answer | null): Promise<Answer | null> {
    return this.inTurn(async () => {
      const open = (await this.openQuizzes(uri)).find(({ buffer }) => buffer.uri === uri);
      return open ? answer(open) : null;
    });
  }

  /** Where one file is open under two names, the text of `preferred` counts. */
  private async openQuizzes(preferred?: string): Promise<OpenQuiz[]> {
    const buffers = [...this.buffers.values()].sort(
      (a, b) => Number(a.uri === preferred) - Number(b.uri === preferred),
    );
    return [...(await this.projects.update(buffers))].flatMap(([project, own]) =>
      own.flatMap((buffer) => {
        const file = project.fileOf(buffer);
        return file && project.quizzes
          ? new OpenQuiz(buffer, file, project.quizzes, this.client, this.folders, project.location, buffers)
          : [];
      }),
    );
  }

  private async publishEdited(): Promise<void> {
    const edited = new Set(this.edited);
    this.edited.clear();
    this.publish((await this.openQuizzes()).filter(({ buffer }) => edited.has(buffer.uri)));
  }

  private async publishAll(): Promise<void> {
    const all = await this.openQuizzes();
    this.publish(all);
    this.publisher.clearAllBut(new Set([...all.map(({ buffer }) => buffer.uri), ...this.publishFaults()]));
  }

  private publish(all: readonly OpenQuiz[]): void {
    for (const quizzes of new Set(all.map((open) => open.quizzes)))
      quizzes.lint(all.filter((open) => open.quizzes === quizzes).map(({ file }) => file));
    const changedFromOutside = all.filter((open) => {
      const diagnostics = open.diagnostics.map((reviewed) => toLspDiagnostic(open, reviewed));
      return this.publisher.publish(open.buffer.uri, diagnostics, open.buffer);
    });
    // The editor asks for hints again by itself only when the text changes.
    if (changedFromOutside.length > 0 && this.client.refreshesHints)
      this.connection.languages.inlayHint.refresh().catch(() => undefined);
  }

  /** Returns the URIs of the files at fault. */
  private publishFaults(): string[] {
    return this.projects.all.flatMap(({ location, fault }) => {
      if (!(fault instanceof SettingsError)) return [];
      const uri = this.folders.uriOf(resolve(location.root, fault.file));
      this.publisher.publish(uri, settingsDiagnostics(fault));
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

  private readonly showMessage: ShowMessage = (level, message) =>
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type: level === 'error' ? MessageType.Error : MessageType.Info,
      // VS Code makes a link of `[text](command:…)` in a message, and this one may quote a file.
      message: `quiz-lint: ${message.replaceAll('](', '] (')}`,
    });
}
