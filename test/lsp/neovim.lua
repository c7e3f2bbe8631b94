-- Waits for a diagnostic in the open quiz, applies its quick fix and saves. Prints what it saw as JSON.
local function wait_for(what, condition)
  assert(vim.wait(60000, condition, 10), 'gave up waiting for ' .. what)
end

local function run()
  wait_for('a diagnostic', function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  local underlined = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  vim.lsp.buf.code_action({ context = { only = { 'quickfix' } }, apply = true })
  wait_for('the fix', function() return vim.bo.modified and #vim.diagnostic.get(0) == 0 end)
  wait_for('a hint', function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) > 0 end)
  local hint = vim.lsp.inlay_hint.get({ bufnr = 0 })[1].inlay_hint.label
  vim.cmd('silent write')
  io.stdout:write(vim.json.encode({ rule = found.code, underlined = underlined, hint = hint }))
end

local ok, failure = pcall(run)
if not ok then io.stderr:write(tostring(failure)) end
vim.cmd(ok and 'quitall!' or 'cquit')
