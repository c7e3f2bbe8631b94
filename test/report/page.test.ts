import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { asCourse, generateLessons, HAN } from '../guess/generate.js';
import { sourceOf } from '../guess/sources.js';
import { tempProject } from '../support/project.js';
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
  async function open(sources = course, options: BrowserContextOptions = {}, hash = '') {
    const page = await browser.newPage({ offline: true, ...options });
    onTestFinished(() => page.close());
    const problems: string[] = [];
    page.on('console', (message) => problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(error.message));
    const url = pathToFileURL(
      tempProject({ 'report.html': render('html', sources) }).path('report.html'),
    ).href;
    page.on('request', (request) => request.url().startsWith(url) || problems.push(request.url()));
    await page.goto(url + hash);
    return { page, problems, url };
  }
  const listed = (page: Page) => page.locator('summary:visible small').allTextContents();
  const hashOf = (page: Page) => page.evaluate<string>('location.hash');
  const opened = (page: Page) => page.locator('[open] > summary:visible small').allTextContents();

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
    expect(await page.locator('.heat:visible tbody td').count()).toBe(24);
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
    await expect.poll(() => hashOf(page)).toContain('lesson=');
    expect(await page.locator('.answer:visible').count()).toBe(6);
    expect(await page.locator('.lesson dl:visible').first().textContent()).toContain('Target');
    await page.getByRole('button', { name: /^Source/ }).focus();
    await press('Tab', 'Space');
    expect(await page.getByRole('article').innerText()).toContain('has "通常"');
  });

  it('keeps the view in the address, through reload, Back and Forward', async () => {
    const inChinese = asCourse(generateLessons({ files: 20, script: HAN }), 'quiz.zh.json');
    const { page, problems } = await open([...course.slice(0, 20), ...inChinese]);
    const seen = async () => ({
      hash: await hashOf(page),
      language: await page.locator('nav [aria-pressed=true]').textContent(),
      search: await page.getByRole('searchbox').inputValue(),
      folder: await page.locator('article:visible select').inputValue(),
      listed: await listed(page),
      opened: await opened(page),
    });
    const steps = [
      () => page.getByRole('button', { name: /^zh/ }).click(),
      () => page.getByRole('combobox').selectOption('part-0'),
      () => page.getByRole('searchbox').pressSequentially('quiz.zh'),
      () => page.getByRole('button', { name: 'Lesson', exact: true }).click(),
      () => page.locator('summary:visible').first().click(),
    ];
    const views = [await seen()];
    for (const step of steps) {
      await step();
      await expect.poll(() => hashOf(page)).not.toBe(views.at(-1)?.hash);
      views.push(await seen());
    }
    const last = await seen();
    expect(Object.fromEntries(new URLSearchParams(last.hash.slice(1)))).toEqual({
      language: 'zh',
      folder: 'part-0',
      search: 'quiz.zh',
      sort: 'name',
      lesson: last.opened[0],
    });
    await page.reload();
    expect(await seen()).toEqual(last);
    for (const view of views.slice(0, -1).reverse()) {
      await page.goBack();
      await expect.poll(seen).toEqual(view);
    }
    await page.goForward();
    await expect.poll(seen).toEqual(views[1]);
    expect(problems).toEqual([]);
  });

  it('still filters after Back from another page', async () => {
    const { page } = await open();
    await page.getByRole('combobox').selectOption('part-1');
    await page.getByRole('searchbox').fill('part-1/13');
    await page.goto('about:blank');
    await page.goBack();
    expect(await page.getByRole('searchbox').inputValue()).toBe('part-1/13');
    expect(await listed(page)).toEqual(['part-1/13/quiz.json']);
  });

  it('opens a linked lesson, in its language and in view', async () => {
    const file = course.at(-1)?.file;
    const { page, url } = await open(course, {}, `#lesson=${file}`);
    expect(await opened(page)).toEqual([file]);
    expect(await page.getByRole('link', { name: 'Link to this lesson' }).getAttribute('href')).toBe(
      `#lesson=${file}`,
    );
    expect((await page.locator('[open]').boundingBox())?.y).toBeLessThan(100);
    await page.goto(`${url}#lesson=part-0/3/quiz.json&search=nowhere`);
    await expect.poll(() => opened(page)).toEqual(['part-0/3/quiz.json']);
  });

  it('says what an old link names in vain, as text', async () => {
    const { page, problems } = await open(course, {}, '#lesson=<b>gone&language=xx&sort="]&folder-sort=%');
    expect(await page.getByRole('alert').textContent()).toBe(
      'This report has no language "xx". This report has no lesson "<b>gone".',
    );
    expect(await listed(page)).toHaveLength(20);
    expect(problems).toEqual([]);
  });

  it('lists names before questions, and words before parts of words', async () => {
    const lessons = [
      ['01-disks', 'What is an average?'],
      ['02-storage', 'Why?'],
      ['03-agents', 'What is RAG?'],
      ['04-ragged-arrays', 'Why?'],
      ['05-advanced-rag', 'Why?'],
      ['06-rag', 'Why?'],
      ['07-other', 'Why?'],
    ].map(([name, question], index) =>
      sourceOf(`${name}/quiz.json`, [{ question, options: ['Yes', 'No'], correct: index % 2 }]),
    );
    const { page } = await open(lessons, {}, '#search=RAG');
    expect((await listed(page)).map((file) => file.slice(0, 2))).toEqual([
      '06',
      '05',
      '04',
      '03',
      '02',
      '01',
    ]);
  });

  it('offers a way out of an empty result', async () => {
    const { page } = await open(course, {}, '#search=no+such+words&folder=part-1&rewrite=yes');
    expect(await page.locator('.empty:visible').textContent()).toContain('No lesson matches');
    await page.getByRole('button', { name: 'Show all lessons' }).press('Enter');
    expect(await listed(page)).toHaveLength(20);
    expect(await page.locator('.empty:visible').count()).toBe(0);
    expect(await hashOf(page)).toBe('');
  });

  it("shows each folder's work, and sorts the folders", async () => {
    const { page } = await open();
    const table = page.getByRole('region', { name: 'Scores by folder' });
    const names = () => table.locator('tbody button').allTextContents();
    const work = (await table.locator('td[data-key=rewrite]').allTextContents()).map(Number);
    expect(work[0]).toBe(60);
    expect(String((work[0] ?? 0) + (work[1] ?? 0))).toBe(
      await page.locator('.hero:visible dd').last().textContent(),
    );
    await table.getByRole('button', { name: 'To rewrite' }).click();
    expect(await names()).toEqual(['part-0', 'part-1']);
    await page.keyboard.press('Enter');
    expect(await names()).toEqual(['part-1', 'part-0']);
    await page.reload();
    expect(await names()).toEqual(['part-1', 'part-0']);
  });

  it('shows hostile text as text', async () => {
    const { page, problems } = await open(hostileCourse);
    expect(await page.locator('script').count()).toBe(1);
    expect(await page.locator('summary bdi').first().textContent()).toBe(
      HOSTILE.replace('\u001b', '\\u001b'),
    );
    await page.locator('.heat tbody button').first().click();
    expect(await listed(page)).toHaveLength(5);
    await page.locator('summary:visible').first().click();
    const file = await opened(page);
    await page.getByRole('link').click();
    await page.reload();
    expect(await opened(page)).toEqual(file);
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
    const { page } = await open(course, { javaScriptEnabled: false }, '#lesson=part-0/3/quiz.json');
    expect(await listed(page)).toHaveLength(30);
    expect(await page.locator(':target summary small').textContent()).toBe('part-0/3/quiz.json');
    expect(await page.locator('button:visible:enabled, input:visible').count()).toBe(0);
  });
});
