import {
  type Connection,
  ErrorCodes,
  Message,
  type MessageStrategy,
  ResponseError,
} from 'vscode-languageserver';

const REFUSE = 'quiz-lint/refuse';
const ERRORS = {
  new: [ErrorCodes.ServerNotInitialized, 'the server is not initialized yet'],
  running: [ErrorCodes.InvalidRequest, 'the server is initialized already'],
  stopped: [ErrorCodes.InvalidRequest, 'the server is shut down'],
} as const;

/** Before `initialize` and after `shutdown`, requests get an error and notifications are dropped, except `exit`. */
export class Lifecycle implements MessageStrategy {
  private state: keyof typeof ERRORS = 'new';

  listen(connection: Connection): void {
    connection.onShutdown(() => void (this.state = 'stopped'));
    connection.onRequest(REFUSE, () => {
      const [code, message] = ERRORS[this.state];
      return new ResponseError(code, message);
    });
  }

  start(): void {
    this.state = 'running';
  }

  handleMessage: MessageStrategy['handleMessage'] = (message, next) => {
    if (Message.isRequest(message)) {
      const isAllowed = this.state === (message.method === 'initialize' ? 'new' : 'running');
      // The library lets only a handler answer, so a refused request goes to one.
      return next(isAllowed ? message : Object.assign(message, { method: REFUSE }));
    }
    if (!Message.isNotification(message) || this.state === 'running' || message.method === 'exit')
      return next(message);
  };
}
