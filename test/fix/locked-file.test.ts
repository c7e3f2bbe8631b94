import { readdirSync, renameSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { writeTogether } from '../../src/project/files/write.js';
import { tempProject } from '../support/project.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

afterEach(() => {
  vi.restoreAllMocks();
  renameSync.mockReset();
});

test.each([
  ['win32', 'EPERM', 3, 'new', 4],
  ['win32', 'EBUSY', 1, 'new', 2],
  ['win32', 'EACCES', 1, 'new', 2],
  ['win32', 'EPERM', 100, 'old', 9],
  ['win32', 'ENOSPC', 1, 'old', 1],
  ['linux', 'EPERM', 1, 'old', 1],
])(
  'on %s, a rename that fails with %s %i times leaves the %s text',
  (platform, code, failures, text, tries) => {
    const { root, path, read } = tempProject({ 'quiz.json': 'old' });
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    for (let count = 0; count < failures; count++)
      renameSync.mockImplementationOnce(() => {
        throw Object.assign(new Error(code), { code });
      });
    const write = () => writeTogether([{ absolute: path('quiz.json'), shown: 'quiz.json', text: 'new' }]);
    if (text === 'old') expect(write).toThrow("can't write quiz.json");
    else write();
    expect([read('quiz.json'), readdirSync(root)]).toEqual([text, ['quiz.json']]);
    expect(renameSync).toHaveBeenCalledTimes(tries);
  },
);
