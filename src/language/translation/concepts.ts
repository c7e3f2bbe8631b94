// A very small dictionary: the meanings that most often tell the options of a question apart.
import { lazy } from '../../util/cache.js';
import { splitWords } from '../words/find.js';

/**
 * Each line is one meaning. Words in Latin and Cyrillic letters match whole, or as a start where they end in `-`.
 * Chinese, Japanese and Korean ones match anywhere.
 */
const CONCEPTS = `
  no not never none nothing neither without cannot nicht kein- pas non sans sin não sem yok değil hiç- nie не нет без 不 没 沒 無 无 未 非 ない なし なく ません いいえ 않 없 못 아니 아닌 아님
  only solely nur seulement uniquement sólo apenas yalnız- sadece tylko только 只 仅 僅 のみ だけ しか 오직 만을 만이 에만 로만
  all every- both alle- tous toutes todos todas tutti tüm- hepsi все 所有 全部 都 すべて 全て 両方 모든 모두
  always immer toujours siempre sempre всегда 总是 總是 始终 永远 常に 必ず いつも 항상 언제나
  each per 每 各 ごと それぞれ 각각 마다
  or oder veya или 或 または 또는 거나
  because weil parce porque çünkü потому 因为 因為 由于 ため から。 때문
  two twice double- second 两 兩 二 双 2 둘 두_
  three triple- third 三 3 셋 세_
  first 第一 首 先 最初 첫 처음 먼저
  last final- 最后 最後 最终 最終 마지막 최종
  before earl- 之前 以前 前に 前の 전에 이전
  after later 之后 之後 以后 後に 後で 後の 후에 이후 나중
  same equal- identical 相同 同一 一样 等于 等价 相等 同じ 等し 같은 같다 동일
  differ- 不同 差异 区别 異な 違い 다른 다르 차이
  increas- rais- grow- rise- 增 増 提高 上升 上げ 上が 上昇 증가 늘 높이 높인
  decreas- reduc- lower- shrink- fall- 减 減 降 缩小 下げ 下が 低下 감소 줄 낮추 낮춘
  large- big- 大 큰 크다 크게 커
  small- tiny 小 작은 작다 작게 작아
  high- 高 높
  low lower lowest 低 낮
  fast- quick- speed- 快 速 빠르 빠른 빨리 속도
  slow- 慢 遅 느리 느린 느려
  long longer longest length 长 長 긴_ 길이 길다
  short- 短 짧
  many multiple several 多 複数 많 여러
  few- less 少 적은 적게
  new newer newest 新 새로 새_
  old older oldest 旧 舊 古 오래
  add adds added adding 加 추가 더하 더한
  remov- delet- discard- 删 刪 移除 去除 丢弃 削除 除去 捨て 삭제 제거 버리
  chang- modif- 改 变 變 変 변경 바꾸 바뀌 변화
  keep- stor- sav- preserv- 保 存储 儲存 格納 저장 유지 보존
  creat- generat- produc- 创建 生成 产生 作成 作る 생성 만들 만든
  prevent- avoid- block- 防 避 阻 방지 막
  requir- need- must 需 必 要求 필요 해야
  automat- 自动 自動 자동
  manual- 手动 手動 手工 수동
  random- 随机 隨機 ランダム 무작위 랜덤
  read reads reading 读 讀 読 읽
  writ- 写 寫 書 쓰기 작성
  input- 输入 輸入 入力 입력
  output- 输出 輸出 出力 출력
  error- mistak- fail- 错 錯 误 誤 失败 失敗 エラー 오류 에러 실패
  time times 时间 時間 시간
  number- count- 数量 数字 数値 の数 개수 숫자
  value- 值 値 값
  name- 名 이름
  order- sort- 序 順 並べ 순서 정렬
  averag- mean 平均 均值 평균
  train- learn- 训练 訓練 学习 学習 학습 훈련
  comput- calculat- 计算 計算 계산
  function- 函数 函數 関数 함수
  water 水 물을 물이 물은
  light 光 빛
  heat- temperature- 热 熱 温 溫 온도 열을`;

/** Options that are just one of these are the same answer in any language. */
const VERDICTS = `
  true yes correct wahr richtig ja vrai oui verdadero cierto sí verdadeiro sim vero sì doğru evet benar ya prawda tak верно правда да σωστό αληθές ναι 正确 正確 对 對 是 真 正しい はい 本当 참 예 네 맞다
  false no incorrect falsch nein faux non falso não yanlış hayır salah tidak fałsz nie неверно ложь нет λάθος ψευδές όχι 错误 錯誤 错 錯 否 假 偽 誤り 間違い いいえ 거짓 아니요 아니오 틀리다`;

const linesOf = (table: string): string[][] => table.trim().split('\n').map(splitWords);

const SPACED = /^[a-z\u00C0-\u052F]/;

const dictionary = lazy(() => {
  const meanings = new Map<string, number[]>();
  linesOf(CONCEPTS).forEach((words, meaning) => {
    for (const word of words) meanings.set(word, [...(meanings.get(word) ?? []), meaning]);
  });
  return meanings;
});
const verdicts = lazy(() => linesOf(VERDICTS).map((words) => new Set(words)));

const MAX_START_LENGTH = 9;
const MAX_UNSPACED_LENGTH = 4;

/** The meanings that a text in lower case has words for. */
export function conceptsIn(text: string): Set<number> {
  const found = new Set<number>();
  const look = (word: string): void =>
    dictionary()
      .get(word)
      ?.forEach((meaning) => found.add(meaning));
  for (const word of text
    .replace(/n['’]t\b/g, ' not')
    .match(/[a-z\u00C0-\u052F]+|\d+|[\u3002\u3040-\uD7A3]+/g) ?? []) {
    look(word);
    if (SPACED.test(word))
      for (let end = Math.min(word.length, MAX_START_LENGTH); end > 2; end--) look(`${word.slice(0, end)}-`);
    else if (word >= '\u3002') {
      // Some short Korean words count only where they stand alone.
      look(`${word}_`);
      for (let start = 0; start < word.length; start++)
        for (let size = 1; size <= MAX_UNSPACED_LENGTH; size++) look(word.slice(start, start + size));
    }
  }
  return found;
}

/** 0 for a text in lower case that only says "true" or "yes", 1 for "false" or "no", else -1. */
export const verdictOf = (text: string): number =>
  verdicts().findIndex((words) => words.has(text.replace(/[.。!]$/, '').trim()));
