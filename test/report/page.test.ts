import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { course, HOSTILE, hostileCourse, render } from './samples.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

describe.skipIf(!executablePath)('the page in Chromium (needs chromium on PATH)', { timeout: 60_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  }, 60_000);
  afterAll(() => browser.close(), 60_000);

  /** `problems` collects script errors, refusals by the security policy, and requests. */
  async function open(sources = course, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    onTestFinished(() => page.close());
    const problems: string[] = [];
    page.on('console', (message) => problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('request', (request) => problems.push(request.url()));
    await page.setContent(render('html', sources));
    return { page, problems };
  }
  const listed = (page: Page) => page.locator('summary:visible small').allTextContents();

  it('shows every part, with no error and no request', async () => {
    const { page, problems } = await open();
    expect(await page.locator('h2:visible').textContent()).toContain('A learner who knows nothing');
    expect(await page.locator('h3:visible').allTextContents()).toEqual([
      'Strategies',
      'Give-aways',
      'Answer positions',
      'Answer length',
      'Folders',
      'Lessons',
    ]);
    expect(await page.locator('.strategies:visible tbody tr').count()).toBe(11);
    expect(await page.locator('.heat:visible tbody td').count()).toBe(22);
    expect(await page.locator('.scatter:visible circle').count()).toBeGreaterThan(10);
    expect(problems).toEqual([]);
  });

  it('filters by text, by folder and by work', async () => {
    const { page } = await open();
    const wanted = course[13];
    await page.getByRole('searchbox').fill(wanted?.quiz.answerable[0]?.answer.value.toUpperCase() ?? '');
    expect(await listed(page)).toEqual([wanted?.file]);
    expect(await page.getByRole('status').textContent()).toBe('1 of 20 shown');
    await page.getByRole('searchbox').fill('');
    await page.getByRole('button', { name: 'part-1' }).click();
    expect((await listed(page)).map((file) => file.split('/')[0])).toEqual(Array(10).fill('part-1'));
    await page.getByRole('combobox').selectOption('');
    await page.getByRole('checkbox').check();
    expect(await page.locator('.lesson:visible').count()).toBe(
      await page.locator('article:visible .lesson:has(dl)').count(),
    );
  });

  it('sorts, opens a lesson and changes language by keyboard', async () => {
    const { page } = await open();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByRole('checkbox').focus();
    await press('Tab', 'Tab', 'Enter');
    expect(await listed(page)).toEqual(course.slice(0, 20).map(({ file }) => file));
    await press('Enter');
    expect((await listed(page))[0]).toBe('part-1/19/quiz.json');
    await press('Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    expect(await page.locator('.answer:visible').count()).toBe(6);
    expect(await page.locator('.lesson dl:visible').first().textContent()).toContain('Make every option');
    await page.getByRole('button', { name: /^Source/ }).focus();
    await press('Tab', 'Space');
    expect(await page.getByRole('article').innerText()).toContain('has "通常"');
  });

  it('shows hostile text as text', async () => {
    const { page, problems } = await open(hostileCourse);
    expect(await page.locator('script').count()).toBe(1);
    expect(await page.locator('summary bdi').first().textContent()).toBe(
      HOSTILE.replace('\u001b', '\\u001b'),
    );
    await page.locator('.heat button').first().click();
    expect(await listed(page)).toHaveLength(5);
    expect(problems).toEqual([]);
  });

  it('runs no script but its own', async () => {
    const { page } = await open();
    await expect(page.addScriptTag({ content: 'document.title = "taken"' })).rejects.toThrow(
      /Content Security Policy/,
    );
  });

  it('follows the colour scheme', async () => {
    const { page } = await open();
    const red = () =>
      page.evaluate<number>('+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]');
    expect(await red()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await red()).toBeLessThan(50);
  });

  it.each([[course], [hostileCourse]])('fits a narrow phone (%#)', async (sources) => {
    const { page } = await open(sources, { viewport: { width: 320, height: 640 } });
    await page.locator('summary').first().click();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  });

  it('shows every language without JavaScript', async () => {
    const { page } = await open(course, { javaScriptEnabled: false });
    expect(await listed(page)).toHaveLength(30);
  });
});
