### Traditional Chinese, in the terms used in Taiwan. These translations are model-written.
### docs/languages.md has the glossary, and says how to change or add one.

language-name = 繁體中文
language-locales = zh-TW zh-Hant zh-HK zh-MO

## coinrow-cli/src/output.rs

# error
error-219187 = 錯誤
# note
note-919a0c = 注意

## coinrow-cli/src/words/arguments.rs

# Arguments
arguments-a33c19 = 引數
# Commands
commands-971550 = 子命令
# For more information, try --help.
for-more-information-try-help-9d39a2 = 詳細說明請見 --help。
# Options
options-353e0d = 選項
# Usage
usage-740f20 = 用法
# coinrow has no language for {locale}; use {known}
coinrow-has-no-language-for-dd4539 = coinrow 沒有{ $locale }這種語言；請改用{ $known }
# no command is given
no-command-is-given-45cca5 = 沒有指定子命令
# the arguments cannot be read
the-arguments-cannot-be-read-0edb78 = 無法解讀這些引數
# {arguments} must be given
arguments-must-be-given-d6a981 = 必須提供{ $arguments }
# {argument} is not an option, or is one argument too many
argument-is-not-an-option-385187 = { $argument }不是選項，或是多出來的引數
# {fault} ({reason})
fault-reason-d94a7d = { $fault }（{ $reason }）
# {fault}; did you mean {names}?
fault-did-you-mean-names-77ffa7 = { $fault }；你是指{ $names }嗎？
# {fault}; use {values}
fault-use-values-ae871b = { $fault }；請改用{ $values }
# {help} [default: {value}]
help-default-value-004d6a = { $help }（預設：{ $value }）
# {help} [possible values: {values}]
help-possible-values-values-2f09f3 = { $help }（可用的值：{ $values }）
# {name} is not a command
name-is-not-a-command-aacc74 = { $name }不是子命令
# {option} cannot be used with {others}
option-cannot-be-used-with-bd9aa7 = { $option }不能和{ $others }一起使用
# {option} is given more than once
option-is-given-more-than-45614b = { $option }重複出現了
# {option} needs a value
option-needs-a-value-b2b985 = { $option }需要一個值
# {value} is not a value of {option}
value-is-not-a-value-731dd5 = { $value }不是{ $option }可用的值

## coinrow-cli/src/words/checking.rs

# --at-line: {file} has no version at line {line}; use {lines}
at-line-file-has-no-37e0ee = --at-line：{ $file }的第{ $line }行沒有解答；請改用{ $lines }
# --html and --fixed name one file; give each its own
html-and-fixed-name-one-f6b8a0 = --html 和 --fixed 指向同一個檔案；請分別指定
# Not checked: {error}
not-checked-error-c8e8fa = 未檢查：{ $error }
# coinrow check {problem}
coinrow-check-problem-b99ad0 = coinrow 檢查報告：{ $problem }
# give a number of seconds from 0.001 to 86400
give-a-number-of-seconds-1da514 = 請給 0.001 到 86400 之間的秒數
# no patch was found, so {path} was not written
no-patch-was-found-so-d55055 = 沒有找到修正，所以沒有寫出{ $path }
# there is no fault to mend, so {path} was not written
there-is-no-fault-to-696ebb = 沒有錯誤需要修正，所以沒有寫出{ $path }
# there is no solution to check; give its file after the problem, or its command after --
there-is-no-solution-to-f2b54e = 沒有可檢查的解答；請在題目之後給檔案，或在 -- 之後給命令
# this is taken for {id} ({title}), since the file has its function, {function}
this-is-taken-for-id-63d8ba = 檔案裡有函式{ $function }，所以視為{ $id }（{ $title }）
# this is taken for {id} ({title}), since the file links to it
this-is-taken-for-id-3f13d2 = 檔案裡有題目的連結，所以視為{ $id }（{ $title }）
# {language} at line {line}
language-at-line-line-126873 = 第{ $line }行的{ $language }

## coinrow-cli/src/words/class.rs

# it cannot be unpacked ({error})
it-cannot-be-unpacked-error-e37699 = 無法解壓縮（{ $error }）
# it holds two files of one name
it-holds-two-files-of-57c05c = 裡面有兩個同名的檔案
# it is a link or a device, and no file; ask for the file itself
it-is-a-link-or-3cc30b = 這是連結或裝置，不是檔案；請學生交檔案本身
# it is not a source file or a zip; ask for the source
it-is-not-a-source-a3b4a6 = 這不是原始碼檔案，也不是 zip；請學生交原始碼
# it is past the limit of {most} MiB of code and zips
it-is-past-the-limit-1c2bd9 = 程式碼和 zip 超過{ $most } MiB 的上限
# it is past the limit of {most} files
it-is-past-the-limit-0408e6 = 超過{ $most }個檔案的上限
# it is past the limit of {most} zips within one another
it-is-past-the-limit-f60c89 = zip 層層相套，超過{ $most }層的上限
# names such as {name} may be Canvas's or the students' own; add --layout canvas, or --layout students if each file is a student's
names-such-as-name-may-cfb75b = { $name }這類名稱可能是 Canvas 取的，也可能是學生自己取的；請加上 --layout canvas，若每個檔案是一位學生則加上 --layout students
# no file is named as {site} names them; leave out --layout, or name the site's download
no-file-is-named-as-33e193 = 沒有檔案符合{ $site }的命名方式；請去掉 --layout，或指定從該網站下載的檔案
# the folder is empty; ask for the solution again
the-folder-is-empty-ask-a83cf3 = 資料夾是空的；請學生重交
# the folder {folder} holds {names}, which may be one student's files or several students'; add --layout students if each folder is a student's, or --layout sections if each holds several
the-folder-folder-holds-names-3ff3f7 = 資料夾{ $folder }裡有{ $names }，可能同屬一位學生，也可能分屬多位；若每個資料夾是一位學生，請加上 --layout students，若各含多位則加上 --layout sections
# the zip is empty; ask for the solution again
the-zip-is-empty-ask-af1243 = zip 是空的；請學生重交
# the zip is not opened: {why}; ask for the source files, or if it holds the class, name it alone
the-zip-is-not-opened-f4346d = 沒有開啟這個 zip：{ $why }；請學生交原始碼檔案，若它是全班的作業，請單獨指定它
# {folder} cannot be listed: {error}; check its permissions
folder-cannot-be-listed-error-7fc89e = 無法列出{ $folder }：{ $error }；請檢查權限
# {path} cannot be read as Gradescope's list ({error}); export the submissions again
path-cannot-be-read-as-54b940 = 無法把{ $path }讀成 Gradescope 的清單（{ $error }）；請重新匯出作業
# {why}; download it again, or unpack it and name the folders that hold the solutions
why-download-it-again-or-3e4cb1 = { $why }；請重新下載，或先解壓縮，再指定放解答的資料夾
# {why}; name the folder that holds the solutions
why-name-the-folder-that-ef4cb3 = { $why }；請指定放解答的資料夾

## coinrow-cli/src/words/files.rs

# --keep-going goes on at the next line, so each game needs its own; add --layout lines
keep-going-goes-on-at-bb4282 = --keep-going 會從下一行繼續，所以每局要各佔一行；請加上 --layout lines
# 1 line had an error
line-had-an-error-eacca2 = 有 1 行出錯
# COINROW_THREADS is {text}, not a number of threads; unset it, or set it to 1 or more
coinrow-threads-is-text-not-bf73fa = COINROW_THREADS 是{ $text }，不是執行緒的數量；請取消它，或設為 1 以上
# in {id} the input gives the takes; give them with --take, or give the whole input to `coinrow judge {id}`
in-id-the-input-gives-9abb68 = { $id }的可拿數量由輸入決定；請用 --take 指定，或把整份輸入交給 `coinrow judge { $id }`
# reading
reading-2e3e57 = 讀取中
# there are no coins; give them after the game, as in `coinrow solve {game} {example}`, or with --file, or through a pipe
there-are-no-coins-give-6906d5 = 沒有硬幣；請寫在遊戲名稱之後，例如 `coinrow solve { $game } { $example }`，或用 --file、管線提供
# this processor lacks {wanted}, which COINROW_VECTORS names, so {used} is used
this-processor-lacks-wanted-which-88ea7b = 這顆處理器不支援 COINROW_VECTORS 指定的{ $wanted }，所以改用{ $used }
# {count} lines had errors
count-lines-had-errors-c9aaf0 = 有{ $count }行出錯
# {path} cannot be opened: {error}; check its permissions
path-cannot-be-opened-error-a49306 = 無法開啟{ $path }：{ $error }；請檢查權限
# {path} cannot be written: {error}; name another file with {option}
path-cannot-be-written-error-fbefb4 = 無法寫入{ $path }：{ $error }；請用{ $option }另外指定檔案
# {path} does not exist; check its name and the current directory
path-does-not-exist-check-b4abea = { $path }不存在；請檢查檔名和目前的目錄
# {path} exists, and coinrow never overwrites; name a new file with {option}
path-exists-and-coinrow-never-daa185 = { $path }已經存在，coinrow 絕不覆蓋檔案；請用{ $option }指定新的檔案
# {path} is a directory; name a file in it
path-is-a-directory-name-c342b7 = { $path }是目錄；請指定其中的檔案
# {path} is a file, not a coin; read it with --file
path-is-a-file-not-bbf4b7 = { $path }是檔案，不是硬幣；請用 --file 讀取

## coinrow-cli/src/words/games.rs

# ({count} left)
count-left-8b5304 = （剩{ $count }枚）
# ..{count} more..
count-more-3e23d0 = .. 另有{ $count }枚 ..
# A draw.
a-draw-f8eabc = 平手。
# A perfect game, starting with {player}:
a-perfect-game-starting-with-b5b219 = 雙方都不犯錯的一局，由{ $player }開始：
# After that line, first has {first}, second has {second}, and {player} is to move.
after-that-line-first-has-bae0af = 走完這幾步，先手得{ $first }，後手得{ $second }，輪到{ $player }。
# After that line, {player} is to move.
after-that-line-player-is-2ff08c = 走完這幾步，輪到{ $player }。
# Best move for second: take {coins}.
best-move-for-second-take-6dae3d = 後手的最佳走法：拿{ $coins }。
# Best move: take {coins}.
best-move-take-coins-5719d0 = 最佳走法：拿{ $coins }。
# Dealt from --seed {seed}. This is any count: none was found that you can win.
dealt-from-seed-seed-this-ce4ead = 依 --seed { $seed }出題。找不到你能贏的枚數，所以這是任意的一個。
# Dealt from --seed {seed}. This is any row: none was found that you can win and that greedy play loses under these rules.
dealt-from-seed-seed-this-6f30cf = 依 --seed { $seed }出題。在這套規則下，找不到你能贏、貪心卻會輸的排法，所以這是任意的一排。
# Dealt from --seed {seed}. You can win this row, but not by being greedy.
dealt-from-seed-seed-you-8a9415 = 依 --seed { $seed }出題。這一排你能贏，但不能靠貪心。
# Dealt from --seed {seed}. You can win this.
dealt-from-seed-seed-you-deb030 = 依 --seed { $seed }出題。這一局你能贏。
# Every move loses, such as taking {coins}.
every-move-loses-such-as-88940b = 怎麼走都必敗，例如拿{ $coins }。
# Greedy move for second: take {coins}.
greedy-move-for-second-take-f572db = 後手的貪心走法：拿{ $coins }。
# Hint: {notation}, to take {coins}. Against greedy: {result}.
hint-notation-to-take-coins-aceced = 提示：{ $notation }，拿{ $coins }。對手貪心時：{ $result }。
# Hint: {notation}, to take {coins}. With perfect play: {result}.
hint-notation-to-take-coins-174f37 = 提示：{ $notation }，拿{ $coins }。雙方都不犯錯時：{ $result }。
# Moves:
moves-4dd188 = 各種走法：
# Review (you were {player}):
review-you-were-player-fe338a = 檢討（你是{ $player }）：
# Second is greedy: it always takes the move worth most.
second-is-greedy-it-always-e8ae32 = 後手是貪心的：總是選眼前價值最高的走法。
# Stopped before the end.
stopped-before-the-end-33d8b3 = 還沒下完就結束了。
# That game, starting with {player}:
that-game-starting-with-player-23c8d6 = 這一局的過程，由{ $player }開始：
# The engine's errors come from --seed {seed}.
the-engine-s-errors-come-4f5f72 = 電腦的失誤由 --seed { $seed }決定。
# There is no legal move.
there-is-no-legal-move-ea33da = 沒有合法的走法。
# There is no move of yours to undo.
there-is-no-move-of-37f65e = 你還沒有可以悔的棋。
# Type a move, or hint, undo or quit. @5x2 takes two from coin 5 on; 2:@5 is in row 2.
type-a-move-or-hint-c87d3a = 請輸入走法，或 hint（提示）、undo（悔棋）、quit（離開）。@5x2 是從第 5 枚起拿兩枚；2:@5 是在第 2 排。
# Type a move, or hint, undo or quit. L2 takes two on the left; 2:L is in row 2.
type-a-move-or-hint-4ccdde = 請輸入走法，或 hint（提示）、undo（悔棋）、quit（離開）。L2 是從左端拿兩枚；2:L 是在第 2 排。
# You are {player}. Type a move such as {moves}, or hint, undo or quit.
you-are-player-type-a-10658f = 你是{ $player }。請輸入{ $moves }這樣的走法，或 hint、undo、quit。
# You take {coins}.
you-take-coins-70b70c = 你拿{ $coins }。
# You win!
you-win-469e98 = 你贏了！
# You {yours}, coinrow {its}
you-yours-coinrow-its-a8233c = 你{ $yours }分，coinrow { $its }分
# Your move:
your-move-fdfcd4 = 輪到你：
# a line of moves is longer than the limit of 1 MiB; put each move on its own line
a-line-of-moves-is-009157 = 一行走法超過 1 MiB 的上限；請每行寫一步
# a table of {coins} coins is too big to read: the limit is {limit} coins as text; use fewer, or --cell, or --json
a-table-of-coins-coins-f95a47 = { $coins }枚硬幣的表太大，不適合閱讀：文字形式最多{ $limit }枚；請減少硬幣，或改用 --cell、--json
# and {count} more rows
and-count-more-rows-7c55b3 = 另有{ $count }排
# coinrow takes {coins}.
coinrow-takes-coins-e9ae73 = coinrow 拿{ $coins }。
# coinrow wins.
coinrow-wins-345286 = coinrow 贏了。
# play reads your moves from standard input; give the coins as arguments or in a file
play-reads-your-moves-from-62707f = play 要從標準輸入讀你的走法；請用引數或檔案提供硬幣
# take {coins}
take-coins-5dab61 = 拿{ $coins }
# there are several games here; give play one
there-are-several-games-here-880f5e = 這裡有好幾局；play 一次只能下一局
# this game is explained by Grundy values, which have no cells or margins; drop --cell and --table
this-game-is-explained-by-126918 = 這個遊戲用 SG 值來解釋，沒有格子，也沒有分差；請去掉 --cell 和 --table
# this game is played against greedy, and --level names another opponent; drop --level
this-game-is-played-against-2e4b7f = 這個遊戲的對手是貪心的，--level 卻指定了別的對手；請去掉 --level
# write one index or two, counting from 0, like 3 or 0,2
write-one-index-or-two-c1e8e8 = 請寫一個或兩個從 0 起算的索引，例如 3 或 0,2

## coinrow-cli/src/words/gradebook.rs

# filled in {count} under {heading}, in {path}
filled-in-count-under-heading-4f12b9 = 已在{ $path }的{ $heading }欄填入{ $count }筆成績
# in the gradebook only, and left as they were: {list}
in-the-gradebook-only-and-aea8c4 = 只出現在成績冊裡，維持原樣：{ $list }
# it has neither Canvas's columns Student and ID, nor Moodle's Identifier; export Canvas's gradebook, or Moodle's grading worksheet
it-has-neither-canvas-s-677ec1 = 既沒有 Canvas 的 Student 和 ID 欄，也沒有 Moodle 的 Identifier 欄；請匯出 Canvas 的成績冊，或 Moodle 的評分工作表
# it has no column for an assignment; publish the assignment, and export the gradebook again
it-has-no-column-for-9d0f2b = 沒有作業的欄；請先發布作業，再重新匯出成績冊
# it has no column {name} for marks; give --column one of {headings}
it-has-no-column-name-6995fe = 沒有可填成績的{ $name }欄；請用 --column 從{ $headings }中指定一欄
# it is not plain which column is for these marks; add --column with one of {headings}
it-is-not-plain-which-de9c67 = 看不出成績該填在哪一欄；請用 --column 從{ $headings }中指定一欄
# it is not text; name the CSV file that the site exports
it-is-not-text-name-11fef6 = 這不是文字；請指定網站匯出的 CSV 檔案
# it is past the limit of {most} MiB; name the sheet that the site exports
it-is-past-the-limit-641ed7 = 超過{ $most } MiB 的上限；請指定網站匯出的表格
# no student of the download has an id that is in the gradebook; export both from the same assignment, with names shown
no-student-of-the-download-9b602d = 下載的作業裡，沒有學生的編號出現在成績冊中；請從同一份作業匯出兩者，並顯示姓名
# not in the gradebook, so their marks are not in it: {list}
not-in-the-gradebook-so-4d1e3f = 不在成績冊裡，所以沒有填入成績：{ $list }
# not run, and left as they were in the gradebook: {list}
not-run-and-left-as-377e93 = 未執行，成績冊維持原樣：{ $list }
# the gradebook has this out of {own}, and the marks are out of {points}
the-gradebook-has-this-out-456f00 = 成績冊的滿分是{ $own }，這次評分的滿分是{ $points }
# the gradebook is {site}'s, and the submissions do not have {site}'s names, so their ids cannot be matched; name that site's download, or leave out --gradebook
the-gradebook-is-site-s-3648f0 = 成績冊來自{ $site }，作業卻不是{ $site }的命名方式，所以編號對不上；請指定從該網站下載的作業，或去掉 --gradebook
# these marks were in the gradebook, and are replaced: {list}
these-marks-were-in-the-6adcd3 = 成績冊裡原有的這些成績已被取代：{ $list }
# {who} had {old}
who-had-old-16f24a = { $who }原為{ $old }

## coinrow-cli/src/words/grading.rs

# 1 student
student-f1bab9 = 1 位學生
# Cases passed
cases-passed-e83cd6 = 通過的測資
# Commonest faults:
commonest-faults-3fa44f = 最常見的錯誤：
# Group
group-057490 = 組別
# Handed in several solutions, of which one is marked: {list}.
handed-in-several-solutions-of-cb2148 = 交了多份解答，只評其中一份：{ $list }。
# It was handed in late. The mark takes no account of that.
it-was-handed-in-late-2e7bd4 = 這份作業遲交了。分數沒有因此增減。
# Line
line-9808f5 = 行號
# Passed
passed-254b3f = 通過
# Points
points-a9f0a4 = 得分
# Right but for the format, which --any-format overlooks: {list}.
right-but-for-the-format-7bd51f = 只有格式不對，加上 --any-format 可不計較：{ $list }。
# Score
score-77eb02 = 分數
# Smallest fault
smallest-fault-516188 = 最小的反例
# Student
student-1a07c0 = 學生
# Verdict
verdict-062acc = 結果
# With the answers in the format that the problem asks for, it would get {score}.
with-the-answers-in-the-8c4add = 若照題目要求的格式輸出，可得{ $score }分。
# Your mark for {file} is {score} out of {points}. A group counts once all its cases pass.
your-mark-for-file-is-2c84ab = 你的{ $file }得{ $score }分，滿分{ $points }分。一組測資全部通過，該組才計分。
# Your work was not run, and has no mark yet. The note to your teacher says: {why}.
your-work-was-not-run-919cf7 = 你的作業沒有執行，還沒有分數。給老師的說明是：{ $why }。
# a download from {site}, with {students}
a-download-from-site-with-4d0320 = 從{ $site }下載的作業，共{ $students }
# a file or a folder for each student, with {students}
a-file-or-a-folder-82348b = 每位學生一個檔案或資料夾，共{ $students }
# also solutions, and not marked: {list}
also-solutions-and-not-marked-cce538 = 也是解答，但沒有評分：{ $list }
# earlier attempts and receipts, which do not count: {list}
earlier-attempts-and-receipts-which-f91f3e = 較早的繳交與收據，不計分：{ $list }
# handed in with it: {list}
handed-in-with-it-list-1d764e = 一併繳交的檔案：{ $list }
# interrupted: the marks of {done} of {all} are kept, and the rest are listed as not graded
interrupted-the-marks-of-done-759169 = 已中斷：{ $all }位中已保留{ $done }位的成績，其餘列為未評分
# it holds no solution; ask for it again
it-holds-no-solution-ask-aac43f = 裡面沒有解答；請學生重交
# it is not a number of points; write one above 0 and up to {most}, such as 10 or 7.5
it-is-not-a-number-0a358d = 這不是有效的分數；請寫大於 0、不超過{ $most }的數，例如 10 或 7.5
# it names {file}, which is not this student's, and so was left out
it-names-file-which-is-7b930b = 程式用到{ $file }，但那不是這位學生的檔案，所以沒有納入
# its grading ended early ({status}); grade it again alone. {errors}
its-grading-ended-early-status-ed8ac6 = 評分提早結束（{ $status }）；請單獨再評一次。{ $errors }
# no student has the name or the id {name}; leave out --student to see them all
no-student-has-the-name-0e8968 = 沒有學生的姓名或編號是{ $name }；去掉 --student 可看到所有人
# not graded, since the run was interrupted
not-graded-since-the-run-d0fff2 = 因為執行中斷，沒有評分
# not named as the site names its files, and so marked with no id: {list}
not-named-as-the-site-0d989f = 不符合網站的命名方式，所以評分時沒有編號：{ $list }
# of its {count} versions, the worst counts: that at line {line}
of-its-count-versions-the-35f516 = { $count }個版本中以最差的計分，也就是第{ $line }行的版本
# only on {inputs}
only-on-inputs-5b9fb7 = 僅限{ $inputs }
# passed over as hidden, or left by a tool: {list}
passed-over-as-hidden-or-70ef8c = 隱藏檔或工具留下的檔案，已略過：{ $list }
# passed over as named twice: {list}
passed-over-as-named-twice-38b062 = 重複指定，已略過：{ $list }
# passed over as nobody's submission: {list}
passed-over-as-nobody-s-8bd249 = 不屬於任何人的作業，已略過：{ $list }
# passed over as problem files: {list}
passed-over-as-problem-files-f8aa7d = 題目檔案，已略過：{ $list }
# passed over as the site's own: {list}
passed-over-as-the-site-1006eb = 網站自己的檔案，已略過：{ $list }
# sections that hold a file or a folder for each student, with {students}
sections-that-hold-a-file-3279bc = 分成數班，每位學生一個檔案或資料夾，共{ $students }
# the file is empty; ask for it again
the-file-is-empty-ask-f84f28 = 檔案是空的；請學生重交
# the last attempt has no file; look at it on the site
the-last-attempt-has-no-acde94 = 最後一次繳交沒有檔案；請到網站上查看
# there is no file in {folder}; name the folder or the zip that holds the solutions
there-is-no-file-in-df1b87 = { $folder }裡沒有檔案；請指定放解答的資料夾或 zip
# wrong on {input}
wrong-on-input-fb2a7d = 在{ $input }答錯
# {count} students
count-students-22f8cd = { $count }位學生
# {input}: expected {expected}, got nothing
input-expected-expected-got-nothing-7af644 = { $input }：應為{ $expected }，卻沒有輸出
# {input}: expected {expected}, got {got}
input-expected-expected-got-got-590637 = { $input }：應為{ $expected }，得到{ $got }
# {list}, and {count} more
list-and-count-more-99f1b4 = { $list }，另有{ $count }個
# {part} of {whole}
part-of-whole-f2b90d = { $part } / { $whole }
# {passed} of {all} passed every case of {problem}.
passed-of-all-passed-every-e255f2 = { $all }位中有{ $passed }位通過{ $problem }的全部測資。
# {path} cannot be made: {error}; name another folder with --feedback
path-cannot-be-made-error-662c0c = 無法建立{ $path }：{ $error }；請用 --feedback 另外指定資料夾
# {path} is not a new or empty folder, and coinrow never overwrites; name one with --feedback
path-is-not-a-new-0e6023 = { $path }不是新的或空的資料夾，coinrow 絕不覆蓋檔案；請用 --feedback 另外指定
# {problem}: {who}
problem-who-ef826b = { $problem }：{ $who }
# {who} would get {score}
who-would-get-score-0e22b8 = { $who }可得{ $score }分
# {who}, late
who-late-308566 = { $who }（遲交）

## coinrow-cli/src/words/problems.rs

# --defeat needs {count} tests, which is more than --count; raise that
defeat-needs-count-tests-which-e1bc88 = --defeat 需要{ $count }筆測資，比 --count 還多；請調高 --count
# --toml prints a problem as it is; drop --answer, and change the key answer in the file
toml-prints-a-problem-as-1d884c = --toml 會照原樣印出題目；請去掉 --answer，改在檔案裡修改 answer 這個鍵
# Answer
answer-f94ea0 = 答案
# Draw
draw-0f6d1e = 平手
# Function
function-98a79a = 函式
# Input
input-9f93e1 = 輸入
# Limits
limits-9b9784 = 限制
# Link
link-8e08e5 = 連結
# Rules
rules-428b2d = 規則
# Sample
sample-dcf88f = 範例
# Solve
solve-482238 = 求解
# Wrote {count} pairs of files to {folder}.
wrote-count-pairs-of-files-30d81a = 已在{ $folder }寫出{ $count }組檔案。
# always answering {answer} passes {count} of the {all} tests, since too few cases within these limits have another answer
always-answering-answer-passes-count-f43a54 = 一律回答{ $answer }就能通過{ $all }筆測資中的{ $count }筆，因為在這些限制下，答案不同的測資太少
# each file has one right answer, and other perfect moves are right too, so a tool that compares text, such as `oj test`, fails right code; use `coinrow check` or `grade`, or --format kattis for a validator
each-file-has-one-right-7a12e4 = 每個檔案只有一個正確答案，但其他最佳走法也對，所以 `oj test` 這類比對文字的工具會把正確的程式判錯；請改用 `coinrow check` 或 `grade`，或用 --format kattis 產生驗證程式
# judge reads the problem's input from a pipe or a file; try `echo "{sample}" | coinrow judge {id}`
judge-reads-the-problem-s-ad92aa = judge 從管線或檔案讀取題目的輸入；試試 `echo "{ $sample }" | coinrow judge { $id }`
# no input was found that {path} fails, so it may pass these tests
no-input-was-found-that-e1a663 = 找不到能讓{ $path }出錯的輸入，所以它可能通過這些測資
# other perfect moves are right too, and {path} accepts them; put `validation: custom` in problem.yaml
other-perfect-moves-are-right-1890c3 = 其他最佳走法也對，{ $path }會接受它們；請在 problem.yaml 裡寫上 `validation: custom`
# the input is past the limit of 256 MiB for judge; use `coinrow solve`, which streams
the-input-is-past-the-b8fb10 = 輸入超過 judge 的 256 MiB 上限；請改用能邊讀邊算的 `coinrow solve`
# the input of {id} does not list its coins; give it to `coinrow judge {id}`
the-input-of-id-does-ee11fc = { $id }的輸入沒有列出硬幣；請交給 `coinrow judge { $id }`
# these options need a game before them, such as one-end
these-options-need-a-game-a3cb56 = 這些選項之前要先指定遊戲，例如 one-end
# this is one right answer, and other perfect moves are right too; do not compare it as text, but use `coinrow check`
this-is-one-right-answer-1dd520 = 這只是正確答案之一，其他最佳走法也對；請不要比對文字，改用 `coinrow check`
# {input} defeats no known wrong approach
input-defeats-no-known-wrong-98d092 = { $input }  卡不掉任何已知的錯誤解法
# {input} defeats {approaches}
input-defeats-approaches-bdf6a3 = { $input }  卡掉：{ $approaches }
# {input} gives {output}
input-gives-output-f222ad = { $input }的答案是{ $output }
# {path} cannot be written: {error}; name another directory with --out
path-cannot-be-written-error-9f1b7c = 無法寫入{ $path }：{ $error }；請用 --out 另外指定目錄
# {path} does not compile; `coinrow check` shows why
path-does-not-compile-coinrow-687774 = { $path }無法編譯；`coinrow check` 會說明原因
# {path} exists, and gen never overwrites; name another directory with --out
path-exists-and-gen-never-141b41 = { $path }已經存在，gen 絕不覆蓋檔案；請用 --out 另外指定目錄
# {path} is a file, where the problem should be; name the problem first, or end a problem file's name in .toml
path-is-a-file-where-ecf194 = 這裡應該是題目，{ $path }卻是檔案；請先寫題目，若它是題目檔案，檔名請以 .toml 結尾

## coinrow-cli/src/words/tools.rs

# Go 1.18 or later
go-or-later-958575 = Go 1.18 以上
# Node.js 14 or later
node-js-or-later-8bfdb9 = Node.js 14 以上
# Python 2.7
python-4ff1da = Python 2.7
# Python 3
python-52a848 = Python 3
# Python 3.12 and 3.13 cap recursion through built-in functions, whatever the limit; use another version
python-and-cap-recursion-through-365c6f = Python 3.12 和 3.13 不論上限設多少，都會限制經過內建函式的遞迴深度；請改用其他版本
# Rust 1.56 or later
rust-or-later-df3d58 = Rust 1.56 以上
# a C compiler
a-c-compiler-91b74c = C 編譯器
# a C++ compiler
a-c-compiler-db0f65 = C++ 編譯器
# a JDK (Java 8 or later)
a-jdk-java-or-later-daada0 = JDK（Java 8 以上）
# code cannot be confined on this system, so it could read and change your files; use Linux 5.13 or later with Landlock (on Windows, WSL 2) or macOS, or add --unconfined if you trust all of it
code-cannot-be-confined-on-605283 = 這個系統無法隔離程式碼，它可能讀取或修改你的檔案；請改用有 Landlock 的 Linux 5.13 以上（Windows 請用 WSL 2）或 macOS，若你信任全部的程式碼，可加上 --unconfined
# go cannot build here: {complaint}
go-cannot-build-here-complaint-81106f = go 無法在這裡建置：{ $complaint }
# interrupted
interrupted-562157 = 已中斷
# it does not compile without `{import}`; give the command that runs it after --
it-does-not-compile-without-feda96 = 少了 `{ $import }` 就無法編譯；請在 -- 之後給執行它的命令
# it does not compile without the crate in `{item}`; build it with cargo, and give the program after --
it-does-not-compile-without-ec2d6e = 少了 `{ $item }` 裡的 crate 就無法編譯；請用 cargo 建置，再把程式寫在 -- 之後
# it has a `this` parameter from C++23, which your compiler lacks; install GCC 14 or Clang 18
it-has-a-this-parameter-973057 = 它用了 C++23 的 `this` 參數，你的編譯器不支援；請安裝 GCC 14 或 Clang 18
# it has syntax that Python 3.{minor} lacks; install Python 3.{needed} or later
it-has-syntax-that-python-46d277 = 它用了 Python 3.{ $minor }沒有的語法；請安裝 Python 3.{ $needed }以上
# it has syntax that {tool} lacks; install JDK {version} or later
it-has-syntax-that-tool-add76d = 它用了{ $tool }沒有的語法；請安裝 JDK { $version }以上
# it includes {header}, which your compiler lacks, and does not compile without it ({error}); install that library
it-includes-header-which-your-9fe3c3 = 它引入了你的編譯器沒有的{ $header }，少了就無法編譯（{ $error }）；請安裝該函式庫
# it may need a newer Node.js; install version {version} or later
it-may-need-a-newer-2f4c33 = 它可能需要較新的 Node.js；請安裝{ $version }以上的版本
# it may use something that came with Python 3.{minor}; install that, or a later one
it-may-use-something-that-bd5fd8 = 它可能用了 Python 3.{ $minor }才有的功能；請安裝該版本或更新的版本
# it seems to need a newer Java ({line}); install JDK {version} or later
it-seems-to-need-a-758a31 = 它似乎需要較新的 Java（{ $line }）；請安裝 JDK { $version }以上
# it uses a library that Node.js does not find here; give the command that runs it after --
it-uses-a-library-that-a5c045 = 它用了 Node.js 在這裡找不到的函式庫；請在 -- 之後給執行它的命令
# it uses a library that is not here ({error}); give the command that runs it after --
it-uses-a-library-that-3344a3 = 它用了這裡沒有的函式庫（{ $error }）；請在 -- 之後給執行它的命令
# it uses a module that your Python lacks; install it
it-uses-a-module-that-80cf00 = 它用了你的 Python 沒有的模組；請先安裝
# it uses a name that your Python has dropped; install Python 3.8, or update the code
it-uses-a-name-that-a82416 = 它用了你的 Python 已經移除的名稱；請安裝 Python 3.8，或更新程式碼
# it uses the library's `{name}`, which {tool} lacks; install GCC 15
it-uses-the-library-s-b8edbd = 它用了標準函式庫的 `{ $name }`，但{ $tool }沒有；請安裝 GCC 15
# java cannot start the code: {complaint}
java-cannot-start-the-code-ce788c = java 無法啟動這份程式碼：{ $complaint }
# line {rest}
line-rest-77f2d3 = 行號{ $rest }
# no copy of this code may be run here
no-copy-of-this-code-159fc0 = 這裡不允許執行這份程式碼的副本
# no edits were tried to find the line, since code cannot be confined on this system, and `{name}` at line {line} is not known to be harmless
no-edits-were-tried-to-439f36 = 這個系統無法隔離程式碼，又不能確定第{ $line }行的 `{ $name }` 無害，所以沒有嘗試修改來找出錯的那一行
# no temporary directory can be made: {error}; point TMPDIR at a writable one
no-temporary-directory-can-be-e6189b = 無法建立暫存目錄：{ $error }；請把 TMPDIR 指向可寫入的目錄
# only Python 2 is on your PATH, and this may be Python 3; install that
only-python-is-on-your-b2a52b = 你的 PATH 上只有 Python 2，而這可能是 Python 3；請安裝 Python 3
# out-of-bounds access was not checked, since this compiler has no address sanitizer that works here
out-of-bounds-access-was-be1116 = 這個編譯器沒有能在這裡運作的 AddressSanitizer，所以沒有檢查越界存取
# the code was denied something: it may use only its own files and temporary folder, and no network. If you trust it and it needs more, add --unconfined
the-code-was-denied-something-c46be4 = 程式碼的某個操作被拒絕了：它只能使用自己的檔案和暫存資料夾，不能連網。若你信任它，而它需要更多權限，請加上 --unconfined
# the compiler did not finish within {seconds} s
the-compiler-did-not-finish-7380f1 = 編譯器在{ $seconds }秒內沒有完成
# the compiler says: {warning}
the-compiler-says-warning-1dffdd = 編譯器說：{ $warning }
# the {name} on your PATH does not run, or is too old; install {what}
the-name-on-your-path-b795a6 = 你的 PATH 上的{ $name }無法執行，或版本太舊；請安裝{ $what }
# this is Python 2, and there is no python2 on your PATH; install Python 2.7, or port it to Python 3
this-is-python-and-there-c86aca = 這是 Python 2，但你的 PATH 上沒有 python2；請安裝 Python 2.7，或改寫成 Python 3
# this is what {tool} says; if the code is meant for a newer version, install that
this-is-what-tool-says-120d5b = 以上是{ $tool }的訊息；若程式碼是為較新的版本寫的，請安裝該版本
# this ran on {tool}; if the code is meant for a newer version, install that
this-ran-on-tool-if-7ec5fb = 這次是用{ $tool }執行的；若程式碼是為較新的版本寫的，請安裝該版本
# your Go lacks something that it uses ({line}); install Go 1.22 or later, or give the command that runs it after --
your-go-lacks-something-that-531a85 = 你的 Go 缺少它用到的功能（{ $line }）；請安裝 Go 1.22 以上，或在 -- 之後給執行它的命令
# your Rust lacks something that it needs ({line}); update it, or build it with cargo, and give the program after --
your-rust-lacks-something-that-ee2fa3 = 你的 Rust 缺少它需要的功能（{ $line }）；請更新 Rust，或用 cargo 建置，再把程式寫在 -- 之後
# your compiler cannot build this ({error}); install a newer one or clang++, and any library that it names
your-compiler-cannot-build-this-ef6d24 = 你的編譯器無法建置它（{ $error }）；請安裝較新的編譯器或 clang++，以及它用到的函式庫
# {name} cannot be run: {error}; check that it is a program
name-cannot-be-run-error-03d93d = 無法執行{ $name }：{ $error }；請確認它是程式
# {name} is not on your PATH; install it, or give its path
name-is-not-on-your-37ce27 = 你的 PATH 上沒有{ $name }；請安裝它，或寫出它的路徑
# {name} is not on your PATH; install {what}
name-is-not-on-your-a16caf = 你的 PATH 上沒有{ $name }；請安裝{ $what }
# {tool} does not run when it is confined ({error}); install it in a usual place, or add --unconfined if you trust the code
tool-does-not-run-when-c31328 = { $tool }被隔離時無法執行（{ $error }）；請把它安裝在一般的位置，若你信任這份程式碼，可加上 --unconfined

## coinrow-code/src/words/mod.rs

# (it has {names})
it-has-names-030600 = （只有{ $names }）
# it has no code for {problem}, only for other problems whose function has the same name; check the problem's id
it-has-no-code-for-1b6d5a = 裡面沒有{ $problem }的程式碼，只有函式同名的其他題目；請檢查題號
# it is not text; give the source file, or a program after --
it-is-not-text-give-340f7f = 這不是文字；請給原始碼檔案，或在 -- 之後給程式
# it is past the limit of 10,000 lines for a solution; put the solution in a file of its own
it-is-past-the-limit-e29c21 = 超過解答 10,000 行的上限；請把解答單獨存成一個檔案
# it is past the limit of 4 MiB for a solution; check its name
it-is-past-the-limit-13976e = 超過解答 4 MiB 的上限；請檢查檔名
# it needs a TypeScript compiler; compile it with tsc, and check the .js file
it-needs-a-typescript-compiler-6681a6 = 它需要 TypeScript 編譯器；請先用 tsc 編譯，再檢查 .js 檔案
# its main cannot be started; make it take a String[]
its-main-cannot-be-started-4edf7d = 無法啟動它的 main；請讓 main 接受 String[]
# its name does not end in {endings}, .md or .txt; rename it, or give the command that runs it after --
its-name-does-not-end-70fb51 = 副檔名不是{ $endings }、.md 或 .txt；請改名，或在 -- 之後給執行它的命令
# no code here has a function {name}; put the solution in a fence that names its language, like ```java
no-code-here-has-a-2dfd48 = 這裡的程式碼都沒有函式{ $name }；請把解答放進標明語言的程式碼區塊，例如 ```java
# no code here has a whole program; put the solution in a fence that names its language, like ```java
no-code-here-has-a-c64997 = 這裡的程式碼都不是完整的程式；請把解答放進標明語言的程式碼區塊，例如 ```java
# there is no function {name} here{found}; name the one to call with --function, or check the problem's id
there-is-no-function-name-145c1c = 這裡沒有函式{ $name }{ $found }；請用 --function 指定要呼叫的函式，或檢查題號
# this reads no input, and it is not clear which function to call{found}; name it with --function
this-reads-no-input-and-9fa3c6 = 它不讀輸入，也看不出該呼叫哪個函式{ $found }；請用 --function 指定
# {function} cannot be called with this problem's input; make it take one string, and return the answer
function-cannot-be-called-with-0027db = 無法用這一題的輸入呼叫{ $function }；請讓它接受一個字串，並回傳答案
# {function} cannot be called with this problem's input; make it take one whole number, and return the answer
function-cannot-be-called-with-541679 = 無法用這一題的輸入呼叫{ $function }；請讓它接受一個整數，並回傳答案
# {function} cannot be called with this problem's input; make it take the row, with or without its length, and return the answer
function-cannot-be-called-with-1db3b7 = 無法用這一題的輸入呼叫{ $function }；請讓它接受硬幣的陣列（可另帶長度），並回傳答案
# {problem} has more input than one row; drop --function, and give a whole program
problem-has-more-input-than-a9a031 = { $problem }的輸入不只一排硬幣；請去掉 --function，給完整的程式
# {problem} needs a whole program, and this has no main{found}; add one, or name a function of the row with --function
problem-needs-a-whole-program-c9f9b1 = { $problem }需要完整的程式，但這裡沒有 main{ $found }；請補上 main，或用 --function 指定接受硬幣陣列的函式

## coinrow-judge/src/cases/cause.rs

# constant
constant-0691ea = 答案固定不變
# endless-recursion
endless-recursion-668cf7 = 無窮遞迴
# greedy
greedy-8333b8 = 貪心
# helpful-opponent
helpful-opponent-e9634c = 以為對手會配合
# kept-state
kept-state-0615d6 = 狀態沒有重設
# last-coin-loses
last-coin-loses-d576c0 = 誤當成拿最後一枚者輸
# last-coin-wins
last-coin-wins-7ea703 = 誤當成拿最後一枚者贏
# low-infinity
low-infinity-33671b = 無限大不夠大
# memo-key
memo-key-20ea8a = 記憶化的鍵不完整
# no-memo
no-memo-6a0cda = 沒有記憶化
# other-answer
other-answer-cd7b2a = 答非所問
# other-rules
other-rules-98f164 = 規則弄錯
# output-format
output-format-72c0d9 = 輸出格式
# overflow
overflow-995ca7 = 溢位
# parity
parity-c8b74e = 只看奇偶
# passive-opponent
passive-opponent-2c0615 = 忽略對手的選擇
# recursion-limit
recursion-limit-67ca60 = 遞迴深度上限
# special-case
special-case-6193aa = 特例寫錯
# table-too-small
table-too-small-96bd3c = 陣列太小
# tie-rule
tie-rule-e9e0a7 = 平手的規則
# unset-variable
unset-variable-0c2602 = 變數未初始化
# unsteady
unsteady-98fb8d = 答案不穩定
# wrong-moves
wrong-moves-a78715 = 走法錯誤
# zero-floor
zero-floor-f76af8 = 最大值從 0 開始

## coinrow-judge/src/catalog/answer_keys.rs

# winners that differ in more than case
winners-that-differ-in-more-1cbaef = 勝者的稱呼不只大小寫不同
# {moves} or {best_move} in the answer
moves-or-best-move-in-c418b4 = answer 裡有 {"{"}moves{"}"} 或 {"{"}best_move{"}"}
# {player} in move
player-in-move-64abad = move 裡有 {"{"}player{"}"}
# {side} in move
side-in-move-e4cdf3 = move 裡有 {"{"}side{"}"}

## coinrow-judge/src/catalog/file.rs

# a function, and no input or cases
a-function-and-no-input-10ae7a = 有 function，且沒有 input 和 cases
# a game with values; in last-coin, coins gives the count
a-game-with-values-in-58bd87 = 硬幣有價值（在 last-coin 裡，枚數由 coins 決定）
# a row of values
a-row-of-values-64364c = 輸入是一排價值
# a whole number for each group, like { tiny = 20, small = 30, full = 50 }
a-whole-number-for-each-1d02c6 = 每組一個整數，例如 {"{"} tiny = 20, small = 30, full = 50 {"}"}
# game = "last-coin", and no ask or rows
game-last-coin-and-no-37ba9b = game = "last-coin"，且沒有 ask 和 rows
# one row, and no rule but the takes
one-row-and-no-rule-ab2ed2 = 只有一排，且除了可拿數量沒有其他規則
# takes = [1, 1] for up-to, or takes = [2, 2] for range, and no take_one
takes-for-up-to-or-bf3626 = up-to 配 takes = [1, 1]，或 range 配 takes = [2, 2]，且沒有 take_one
# takes, for how many the input gives
takes-for-how-many-the-5cc134 = 用 takes 指定輸入會給幾個可拿數量
# values, and rows = [2, 2]
values-and-rows-8530f6 = 有 values，且 rows = [2, 2]

## coinrow-judge/src/catalog/keys.rs

# a list like [{ input = "3", output = "false" }]
a-list-like-input-output-173995 = 像 [{"{"} input = "3", output = "false" {"}"}] 這樣的清單
# a list of texts in quotes, like ["Ann", "Ben"]
a-list-of-texts-in-97c882 = 加上引號的文字清單，例如 ["Ann", "Ben"]
# a whole number, without quotes
a-whole-number-without-quotes-bc73ba = 不加引號的整數
# it as after its flag, like "1,3" or "1..3" or true
it-as-after-its-flag-5e531b = 和命令列選項相同的值，例如 "1,3"、"1..3" 或 true
# text in quotes
text-in-quotes-41cca5 = 加上引號的文字
# the least and the most as whole numbers, like [1, 12]
the-least-and-the-most-12dc60 = 最小值和最大值兩個整數，例如 [1, 12]
# true or false, without quotes
true-or-false-without-quotes-eacd56 = 不加引號的 true 或 false

## coinrow-judge/src/diagnosis/table/naming.rs

# no number
no-number-f4e7e1 = 非數值

## coinrow-judge/src/problems/mod.rs

# full
full-ff79b3 = 完整規模
# small
small-a2c4f4 = 小規模
# tiny
tiny-6135e6 = 極小規模

## coinrow-judge/src/trial/failure.rs

# compile-error
compile-error-b5b534 = 編譯錯誤
# crash
crash-1a4d55 = 執行錯誤
# not-run
not-run-fcdd05 = 未執行
# passed
passed-513cb7 = 通過
# timeout
timeout-97f683 = 逾時
# wrong-answer
wrong-answer-cddcf2 = 答案錯誤

## coinrow-judge/src/words/diagnosis.rs

# and should be {right}: {reason}
and-should-be-right-reason-703a5b = ，應該是{ $right }：{ $reason }
# (counting from {base})
counting-from-base-b37796 = （從{ $base }起算）
# , which is wrong for each meaning that fits
which-is-wrong-for-each-542ee5 = ，不論用哪種說得通的意思來看都不對
# , with up to {factor}*{label} to take
with-up-to-factor-label-e3b4f0 = 、最多可拿{ $factor }*{ $label }枚
# , with up to {label} to take
with-up-to-label-to-dbf6d7 = 、最多可拿{ $label }枚
# ; that player is to move when {label} is {value}
that-player-is-to-move-197aef = ；{ $label }為{ $value }時輪到這一方
# A small change at line {line} cures the fault
a-small-change-at-line-fc93b1 = 在第{ $line }行稍作修改就能修正
# Check the order of {loops}.
check-the-order-of-loops-86058e = 請檢查{ $loops }的順序。
# Check your base cases, and the bounds of {loops}.
check-your-base-cases-and-00ca8d = 請檢查邊界條件，以及{ $loops }的範圍。
# It crashes at line {line}
it-crashes-at-line-line-ea6745 = 程式在第{ $line }行出錯中止
# It goes wrong at line {line}
it-goes-wrong-at-line-2fa5fa = 問題出在第{ $line }行
# Line {line} reads {name}, {position}, before it is finished. It is still {value} there{should}.
line-line-reads-name-position-caca78 = 第{ $line }行在{ $name }（{ $position }）算完之前就讀取了它。那時它還是{ $value }{ $should }。
# Line {line} reads {name}, {position}, which is never worked out. It is still {value}{should}.
line-line-reads-name-position-658ba4 = 第{ $line }行讀取了從未算過的{ $name }（{ $position }）。它還是{ $value }{ $should }。
# That is at line {line}
that-is-at-line-line-7cff9c = 位置在第{ $line }行
# That read is at line {line}
that-read-is-at-line-4ffd28 = 讀取的位置在第{ $line }行
# The answer goes wrong at line {line}
the-answer-goes-wrong-at-93fd3d = 答案在第{ $line }行出了錯
# The answer is made from {name}, {position}, which is not the whole row.
the-answer-is-made-from-6ddab5 = 答案取自{ $name }（{ $position }），但那不是整排硬幣。
# The answer is made from {name}, {position}, which is rightly {value}.
the-answer-is-made-from-4b8b24 = 答案取自{ $name }（{ $position }），它的值{ $value }是對的。
# The first wrong entry is written at line {line}. {name}, {position}, is {value}{should}.
the-first-wrong-entry-is-50d59a = 第一個錯的格子是在第{ $line }行寫入的。{ $name }（{ $position }）是{ $value }{ $should }。
# With that change it answers this input rightly, and {other_cases} others.
with-that-change-it-answers-0345b5 = 這樣修改後，這筆輸入和另外{ $other_cases }筆都答對了。
# Your {entry} holds {what}.
your-entry-holds-what-6b7071 = 你的{ $entry }存的是：{ $what }。
# Your {entry} returns {what}.
your-entry-returns-what-f947ba = 你的{ $entry }回傳的是：{ $what }。
# Your {entry} seems to hold {what}.
your-entry-seems-to-hold-fc2d32 = 你的{ $entry }存的似乎是：{ $what }。
# Your {entry} seems to return {what}.
your-entry-seems-to-return-bb92d5 = 你的{ $entry }回傳的似乎是：{ $what }。
# every move leaves the other player a win
every-move-leaves-the-other-103fa7 = 不論怎麼走，都會讓對手必勝
# for 1 coin
for-coin-a58e33 = 剩 1 枚
# for coins {start} to {end} {counting}
for-coins-start-to-end-b115ac = 剩下第{ $start }到第{ $end }枚{ $counting }
# for no coins
for-no-coins-33c615 = 沒有硬幣
# for the coin {coins}
for-the-coin-coins-75b375 = 剩下{ $coins }
# for the coins from {start} on {counting}
for-the-coins-from-start-d738fd = 剩下第{ $start }枚起的硬幣{ $counting }
# for the coins {coins}
for-the-coins-coins-463e99 = 剩下{ $coins }
# for the last {len} coins
for-the-last-len-coins-241046 = 剩下最後{ $len }枚
# for the other player, who is to move, it is best to {best}
for-the-other-player-who-34eda7 = 現在輪到另一方，他的最佳走法是{ $best }
# for the {len} coins from coin {start} on {counting}
for-the-len-coins-from-b4300e = 剩下第{ $start }枚起的{ $len }枚{ $counting }
# for the {len} coins up to coin {end} {counting}
for-the-len-coins-up-13c1cb = 剩下到第{ $end }枚為止的{ $len }枚{ $counting }
# for {count} coins
for-count-coins-4382b3 = 剩{ $count }枚
# for {len} coins
for-len-coins-61eb28 = 剩{ $len }枚
# for {len} coins, once {gone} are gone from the right
for-len-coins-once-gone-35663c = 右端已拿走{ $gone }枚、還剩{ $len }枚
# once {start} coins are gone
once-start-coins-are-gone-400341 = 已拿走{ $start }枚
# once {start} coins are gone from the left and {gone} from the right
once-start-coins-are-gone-8ad8d6 = 左端已拿走{ $start }枚、右端已拿走{ $gone }枚
# one player
one-player-be4dd0 = 固定某一方
# take {taken}
take-taken-cc22ed = 拿{ $taken }
# take {taken} on the left, and leave {rest}
take-taken-on-the-left-9c9ac4 = 拿左端的{ $taken }，留下{ $rest }
# take {taken} on the right, and leave {rest}
take-taken-on-the-right-7347af = 拿右端的{ $taken }，留下{ $rest }
# take {take} on the right, and leave {rest}
take-take-on-the-right-cd2cee = 從右端拿{ $take }枚，留下{ $rest }枚
# take {take}, and leave {rest}
take-take-and-leave-rest-33ac84 = 拿{ $take }枚，留下{ $rest }枚
# the first player, whoever is to move
the-first-player-whoever-is-fefb61 = 先手（不論輪到誰）
# the loop at line {line}
the-loop-at-line-line-54907b = 第{ $line }行迴圈
# the loops at lines {names}
the-loops-at-lines-names-85d69f = 第{ $names }行迴圈
# the margin (own total minus the other's) of {player}
the-margin-own-total-minus-4f58d0 = { $player }的分差（自己的總分減去對手的）
# the player to move
the-player-to-move-ac0987 = 當前玩家
# the player who is not to move
the-player-who-is-not-9a2978 = 當前玩家的對手
# the total of {player}
the-total-of-player-a6d746 = { $player }的總分
# there is no move
there-is-no-move-34742f = 已經無法再走
# whether {player} wins
whether-player-wins-3232e9 = { $player }是否必勝
# whether {player} wins ({win}) or loses ({loss})
whether-player-wins-win-or-8c2423 = { $player }是必勝（{ $win }）還是必敗（{ $loss }）
# your loops
your-loops-05d736 = 各個迴圈
# {coins} with up to {limit} to take
coins-with-up-to-limit-8c3e01 = { $coins }，最多可拿{ $limit }枚
# {measure}, {coins}{limit}{turn}
measure-coins-limit-turn-76f310 = { $coins }{ $limit }時，{ $measure }{ $turn }
# {sentence} It is a rolling row, and {pass} grows by one with each write to a cell.
sentence-it-is-a-rolling-9e18e8 = { $sentence }這是滾動陣列，同一格每寫入一次，{ $pass }就加一。

## coinrow-judge/src/words/error.rs

# + or -
or-296d77 = + 或 -
# --max-coins {most} is below the {needed} that {id} needs; raise it
max-coins-most-is-below-3e3f25 = --max-coins { $most }少於{ $id }至少需要的{ $needed }；請調高
# a coin's value
a-coin-s-value-378497 = 硬幣的價值
# a count of coins
a-count-of-coins-c4c8f8 = 硬幣的枚數
# a test is past the limit of {most} moves in its table, which the output validator must fill; lower --max-coins
a-test-is-past-the-8f0389 = 有一筆測資的表超過{ $most }步的上限，而輸出驗證程式必須填完它；請調低 --max-coins
# case {case} is not the function's argument
case-case-is-not-the-7890aa = 第{ $case }筆測資不是函式的引數
# did you mean {id}?
did-you-mean-id-15b984 = 你是指{ $id }嗎？
# every case of {id} that was tried is a draw, which it gives no answer for; allow more coins, or give the key winner a third word
every-case-of-id-that-68938f = { $id }試過的測資全是平手，而它沒有規定平手的答案；請允許更多硬幣，或為 winner 這個鍵加上第三個詞
# it fits several problems; name one before the file:{names}
it-fits-several-problems-name-8ab264 = 它符合好幾題；請在檔案之前指定其中一題：{ $names }
# it has no link to a known problem, and no function of one; name the problem or the game before the file (`coinrow problems` lists them)
it-has-no-link-to-bc12fc = 裡面沒有已知題目的連結，也沒有已知題目的函式；請在檔案之前指定題目或遊戲（`coinrow problems` 會列出題目）
# it is past the limit of 1 MiB for a problem file; check its name
it-is-past-the-limit-fd2a34 = 超過題目檔案 1 MiB 的上限；請檢查檔名
# it is right as Python 2, where / rounds down, but as Python 3 it fails on {input} with: {got}; write // for /, or start it with #!/usr/bin/env python2 or python3 to say which it is
it-is-right-as-python-fce84b = 在 / 會向下取整的 Python 2 裡它是對的，但在 Python 3 裡，它在{ $input }出錯：{ $got }；請把 / 改成 //，或在第一行用 #!/usr/bin/env python2 或 python3 標明版本
# last-coin has no totals or margins; drop --answer
last-coin-has-no-totals-491a48 = last-coin 沒有總分，也沒有分差；請去掉 --answer
# line {line}: the input ends where {wanted} should be
line-line-the-input-ends-d51efc = 第{ $line }行：這裡應該有{ $wanted }，輸入卻結束了
# line {line}: {count} coins are past the limit of {most}; use fewer
line-line-count-coins-are-b8978d = 第{ $line }行：{ $count }枚硬幣超過{ $most }枚的上限；請減少
# line {line}: {word} follows the last case
line-line-word-follows-the-ac8200 = 第{ $line }行：最後一筆測資之後還有{ $word }
# line {line}: {word} is not {wanted}
line-line-word-is-not-675824 = 第{ $line }行：{ $word }不是{ $wanted }
# no case of {id} fits --max-coins {most}; raise it
no-case-of-id-fits-74db68 = { $id }沒有測資符合 --max-coins { $most }；請調高
# the code at line {line} looks like {language}, but does not compile as that; put it in a fence that names its language
the-code-at-line-line-424298 = 第{ $line }行的程式碼看起來是{ $language }，卻無法這樣編譯；請把它放進標明語言的程式碼區塊
# the number of cases
the-number-of-cases-f97135 = 測資的筆數
# the number of takes
the-number-of-takes-61babd = 可拿數量的個數
# the number of values
the-number-of-values-cf24fa = 數值的個數
# there is no case in this input
there-is-no-case-in-8be1ae = 這份輸入裡沒有測資
# {cure} (as it is, it fails with: {got})
cure-as-it-is-it-728c21 = { $cure }（目前的錯誤是：{ $got }）
# {flaw}; {id} takes {input}
flaw-id-takes-input-bd9ec7 = { $flaw }；{ $id }的輸入格式是：{ $input }
# {got} on {input}, which may be the browser's limit or recursion that never ends; the coinrow command can tell
got-on-input-which-may-e8aac6 = 輸入{ $input }時{ $got }，這可能是瀏覽器的限制，也可能是無窮遞迴；coinrow 命令列工具能分辨
# {id} has rules of its own; put the options after a game, such as {game}, or edit what `coinrow problems ID --toml` prints
id-has-rules-of-its-ac0e1d = { $id }有自己的規則；請把這些選項寫在{ $game }這類遊戲名稱之後，或修改 `coinrow problems ID --toml` 印出的內容
# {name} fits several problems; name one by its id:{names}
name-fits-several-problems-name-641cbd = { $name }符合好幾題；請用題號指定其中一題：{ $names }
# {name} is not a known problem; {suggestion}`coinrow problems` lists them all
name-is-not-a-known-8d778e = { $name }不是已知的題目；{ $suggestion }`coinrow problems` 會列出所有題目
# {title} is another game, which coinrow does not cover; `coinrow problems` lists those that it does
title-is-another-game-which-6ee521 = { $title }是另一種遊戲，coinrow 不處理；`coinrow problems` 會列出它處理的題目

## coinrow-judge/src/words/explanation.rs

# A small change at line {lines} makes it pass.
a-small-change-at-line-049a44 = 在第{ $lines }行稍作修改就能通過。
# A small change at lines {lines} makes it pass.
a-small-change-at-lines-acfa17 = 在第{ $lines }行各稍作修改就能通過。
# With a small change there it is right on small inputs, but runs out of time or memory on others, so no patch is shown.
with-a-small-change-there-0e257a = 在那裡稍作修改後，小的輸入都對，但其他輸入會逾時或用完記憶體，所以不顯示修正。
# With this change it passes a fresh check, of {cases} cases:
with-this-change-it-passes-ebe230 = 這樣修改後重新檢查，{ $cases }筆測資全部通過：
# With this change it passes a fresh check, though only on some of the inputs that a judge may give:
with-this-change-it-passes-01b2be = 這樣修改後重新檢查可以通過，但只限評測系統可能給的部分輸入：
# You need this recurrence, for {meaning}
you-need-this-recurrence-for-0f40a2 = 你需要下面的轉移方程，其中{ $meaning }
# {mark} marks the entries that are wrong.
mark-marks-the-entries-that-98244e = { $mark }標出錯的格子。

## coinrow-judge/src/words/fault.rs

# a bad index or pointer
a-bad-index-or-pointer-059097 = 索引或指標錯誤
# aborted
aborted-b6bd02 = 程式中止
# arithmetic fault, such as a division by zero
arithmetic-fault-such-as-a-89d15a = 算術錯誤，例如除以零
# assertion {condition}
assertion-condition-f676c3 = 斷言{ $condition }
# exit was called
exit-was-called-efc543 = 呼叫了 exit
# memory freed twice
memory-freed-twice-963145 = 重複釋放記憶體
# more output than the limit of {limit} MiB
more-output-than-the-limit-238346 = 輸出超過{ $limit } MiB 的上限
# no answer within {seconds} s
no-answer-within-seconds-s-c3c7b7 = { $seconds }秒內沒有答案
# out of memory
out-of-memory-833042 = 記憶體不足
# out-of-bounds access
out-of-bounds-access-bd01c6 = 越界存取
# out-of-bounds access to a container
out-of-bounds-access-to-2a8b2b = 越界存取容器
# segmentation fault: a bad index or pointer, or endless recursion
segmentation-fault-a-bad-index-c8182b = 記憶體區段錯誤：索引或指標錯誤，或是無窮遞迴
# stack overflow: the recursion is endless or too deep, or a local array is too large
stack-overflow-the-recursion-is-b66e7f = 堆疊溢位：遞迴不會結束或太深，或是區域陣列太大
# uncaught {exception}
uncaught-exception-92a4e6 = 未捕捉的{ $exception }
# use of memory that is no longer there
use-of-memory-that-is-ccf2d0 = 使用了已經釋放的記憶體
# {what} at line {line}
what-at-line-line-a962e4 = 第{ $line }行：{ $what }
# {what} at line {line}; a function must return its answer
what-at-line-line-a-0cf70f = 第{ $line }行：{ $what }；函式必須回傳答案

## coinrow-judge/src/words/file.rs

# a 0 can end the input only if no case starts with one; start the input with {n}, of 1 or more
a-can-end-the-input-4889ff = 只有在測資都不以 0 開頭時，才能用 0 表示輸入結束；請讓輸入以 {"{"}n{"}"} 開頭，且至少為 1
# a function can return {best_move} alone, and no other answer with moves; remove it, for a whole program
a-function-can-return-best-f32003 = 和走法有關的答案裡，函式只能單獨回傳 {"{"}best_move{"}"}；請移除它，改用完整的程式
# a function is given one row or one count, and this input has more; remove it, for a whole program
a-function-is-given-one-507351 = 函式只能收到一排硬幣或一個枚數，這份輸入卻不只如此；請移除它，改用完整的程式
# an input can list one row of values or two; write [2, 2], or remove it
an-input-can-list-one-53309c = 輸入只能列出一排或兩排價值；請寫 [2, 2]，或移除它
# an input holds only numbers, so {text} cannot stand in it; leave only fields, spaces and \n
an-input-holds-only-numbers-c3166a = 輸入裡只有數字，不能出現{ $text }；請只留下欄位、空格和 \n
# coinrow cannot answer the largest case: {error}
coinrow-cannot-answer-the-largest-a8472e = coinrow 算不出最大的測資：{ $error }
# in sample {number}, {error}
in-sample-number-error-85c009 = 範例{ $number }：{ $error }
# it has a meaning only with {what}; remove it
it-has-a-meaning-only-36ed63 = 它只在這種情況下有意義：{ $what }；請移除它
# it is given twice; remove one
it-is-given-twice-remove-3ba5eb = 它出現了兩次；請移除一個
# it is not a plain name; use only letters, digits and _
it-is-not-a-plain-ad03ed = 這不是單純的名稱；請只用字母、數字和 _
# it is past a limit; keep it from {least} to {most}
it-is-past-a-limit-bae2be = 超出限制；請保持在{ $least }到{ $most }之間
# it must give each field once, and a list after its length; write it like {usual}
it-must-give-each-field-3ac75a = 每個欄位必須恰好出現一次，清單要寫在它的長度之後；請寫成{ $usual }這樣
# it must say which move is made, with no field twice; write it like {usual}
it-must-say-which-move-9434f4 = 它必須說明走的是哪一步，且欄位不能重複；請寫成{ $usual }這樣
# it needs different words for first and second, and may have a third for a draw; write it like ["Ann", "Ben", "Tie"]
it-needs-different-words-for-f852d2 = 先手和後手要用不同的詞，還可以用第三個詞表示平手；請寫成 ["Ann", "Ben", "Tie"] 這樣
# it needs two different words; write it like {usual}
it-needs-two-different-words-fcd2de = 需要兩個不同的詞；請寫成{ $usual }這樣
# it says how many takes the input gives, so take and grow cannot fix them too; remove one, or for fixed takes write take = "1..3"
it-says-how-many-takes-c097eb = 它表示輸入會給幾個可拿數量，所以不能再用 take 和 grow 固定；請移除其中之一，若可拿數量是固定的，請寫 take = "1..3"
# it would be the same for every game; put a field in it: {fields}
it-would-be-the-same-910299 = 這樣每一局的答案都相同；請放入一個欄位：{ $fields }
# its braces do not pair up; write each field like {first}
its-braces-do-not-pair-b634d8 = 大括號沒有成對；每個欄位請寫成 {"{"}first{"}"} 這樣
# its fields run together, and could not be told apart; put a space between them
its-fields-run-together-and-555a11 = 欄位連在一起，無法分辨；請用空格隔開
# its value is of the wrong kind; write {example}
its-value-is-of-the-19e204 = 值的型別不對；請寫{ $example }
# line {line}, key {key}: {flaw}
line-line-key-key-flaw-28920d = 第{ $line }行，鍵{ $key }：{ $flaw }
# line {line}: {flaw}
line-line-flaw-b1fa61 = 第{ $line }行：{ $flaw }
# moves and weights came with version 2; write version = 2
moves-and-weights-came-with-343b0b = 走法和權重是第 2 版才有的；請寫 version = 2
# moves can be asked for only where two perfect players take from the ends of one row; ask for the totals or the winner
moves-can-be-asked-for-490906 = 只有雙方都不犯錯、從同一排的端點拿時，才能要求輸出走法；請改問總分或勝者
# no case keeps to all the limits; widen them
no-case-keeps-to-all-cdf14e = 沒有測資能同時符合所有限制；請放寬
# no group counts; give one a weight above 0
no-group-counts-give-one-d8fa5e = 沒有任何一組計分；請讓至少一組的權重大於 0
# sample {number} is outside the limits; change it, or remove the samples
sample-number-is-outside-the-3ff7bc = 範例{ $number }超出限制；請修改它，或移除範例
# the key {key} is missing; add a line like {key} = {example}
the-key-key-is-missing-8e5108 = 缺少{ $key }這個鍵；請加上{ $key } = { $example }這樣的一行
# the least is above the most; put the smaller number first
the-least-is-above-the-592ff3 = 最小值大於最大值；請把較小的數寫在前面
# this coinrow reads versions 1 and 2; install a later one
this-coinrow-reads-versions-and-9148d2 = 這個版本的 coinrow 只能讀第 1 版和第 2 版；請安裝較新的版本
# this is not TOML ({how}); write key = value, with text in straight quotes
this-is-not-toml-how-dd4583 = 這不是 TOML（{ $how }）；請寫成 key = value，文字要加上半形引號
# under these rules the output of sample {number} is {right}; correct it, or remove the samples
under-these-rules-the-output-546569 = 依這些規則，範例{ $number }的輸出是{ $right }；請更正，或移除範例
# with {{moves}} in the answer it is past a limit; keep it to {most}, or ask for {{best_move}}
with-moves-in-the-answer-8c69b7 = 答案裡有 {"{"}moves{"}"} 時，這超出了限制；請不要超過{ $most }，或改問 {"{"}best_move{"}"}
# {field} is no field of this problem; use {fields}
field-is-no-field-of-dd8126 = { $field }不是這一題的欄位；請使用{ $fields }
# {key} is not a key; did you mean {closest}?
key-is-not-a-key-a19b90 = 沒有{ $key }這個鍵；你是指{ $closest }嗎？
# {key} is not a key; remove it, or use one of {keys}
key-is-not-a-key-25cdc7 = 沒有{ $key }這個鍵；請移除它，或改用其中之一：{ $keys }
# {text} is not one of its values; write {names}
text-is-not-one-of-8382da = { $text }不是可用的值；請寫{ $names }

## coinrow-judge/src/words/idea.rs

# A margin wins if it is over 0, but a total wins if it is over half of the sum.
a-margin-wins-if-it-103aa2 = 分差大於 0 就算贏，總分卻要超過總和的一半才算贏。
# A total wins if it is over half of the sum, but a margin wins if it is over 0.
a-total-wins-if-it-61145d = 總分要超過總和的一半才算贏，分差卻只要大於 0 就算贏。
# First's may be the smaller one.
first-s-may-be-the-790780 = 先手的總分可能是較小的那個。
# In this problem second is greedy.
in-this-problem-second-is-924019 = 這一題的後手是貪心的。
# It is negative when second comes out ahead.
it-is-negative-when-second-f8b0da = 後手領先時，分差是負的。
# On {coins} coins, `{function}` at line {line} is worked out {calls} times, for a game of only {positions} positions.
on-coins-coins-function-at-831785 = { $coins }枚硬幣只有{ $positions }種局面，第{ $line }行的 `{ $function }` 卻算了{ $calls }次。
# On {inputs} inputs, all of your answer is right but the moves. Choose each move by the same values that gave the result: take the one with which the player to move reaches the best of them.
on-inputs-inputs-all-of-208104 = 在{ $inputs }筆輸入上，你的答案只有走法不對。請用算出結果的同一批數值來選每一步：挑能讓當前玩家得到最佳值的那一步。
# Second picks the reply, so expect the one that is worst for you: the least of your totals, or a win only if every reply leaves you one.
second-picks-the-reply-so-b214ab = 下一步由對手決定，所以要假設他會選對你最不利的：總分取最小值；勝負則要他怎麼回應你都能贏才算贏。
# That is one way to play, and not always the best. Try every move, and let the other player answer as well as they can.
that-is-one-way-to-fca1ef = 那只是一種走法，不一定最好。請枚舉每一種走法，並假設對手會做出最好的回應。
# The best choice can be negative, so start below every score.
the-best-choice-can-be-2b5606 = 最好的選擇也可能是負的，所以初始值要比任何分數都小。
# The counts of this problem are too large to go through one by one. Use the pattern. {pattern}
the-counts-of-this-problem-049b2f = 這一題的枚數太大，無法逐一計算，請利用規律。{ $pattern }
# The key of your memo lacks `{parameter}`. {stores} stores its result in `{memo}`, and at line {line}, {reads} gives that back as its own. Without the memo, your code is right on the short inputs that were tried.
the-key-of-your-memo-4e0e30 = 你的記憶化搜索的鍵少了 `{ $parameter }`。{ $stores }把結果存進 `{ $memo }`，到了第{ $line }行，{ $reads }卻把它當成自己的結果回傳。拿掉記憶化之後，試過的短輸入都答對了。
# The last of these cases passes alone, but your code keeps {names}, at line {line}, from one case to the next.
the-last-of-these-cases-fa7761 = 最後一筆測資單獨執行可以通過，但第{ $line }行的{ $names }會從上一筆測資留到下一筆。
# The last of these cases passes alone, so something is kept from one case to the next. Reset it at the start of each.
the-last-of-these-cases-e8b83c = 最後一筆測資單獨執行可以通過，可見有東西從上一筆測資留到了下一筆。請在每筆測資開始時重設。
# The number at line {line} stands for infinity, but a score can go past it.
the-number-at-line-line-ac31e0 = 第{ $line }行的數字代表無限大，但分數可能超過它。
# The problem asks about the first.
the-problem-asks-about-the-c475ee = 題目問的是先手。
# The size at line {line} is too small for this problem's limits.
the-size-at-line-line-0dd647 = 依這一題的限制，第{ $line }行的大小不夠。
# This one's rules: {rules}
this-one-s-rules-rules-fa736d = 這一題的規則是：{ $rules }
# This problem does not; `coinrow problems` gives its rule.
this-problem-does-not-coinrow-63e45b = 這一題不是這樣；`coinrow problems` 會列出它的規則。
# Try every move, and let the other player answer as well as they can.
try-every-move-and-let-900339 = 請枚舉每一種走法，並假設對手會做出最好的回應。
# Use 64-bit integers for every score.
use-bit-integers-for-every-276fed = 所有分數都請使用 64 位元整數。
# What second then scores must count against first.
what-second-then-scores-must-c6438b = 後手接著拿到的分數，必須從先手這邊扣掉。
# Where the players share all the coins, first's total is (sum + margin) / 2, the margin is 2 * total - sum, and first wins if that is above 0.
where-the-players-share-all-481264 = 硬幣全部被雙方拿完時，先手總分 = ( 總和 + 分差 ) / 2，分差 = 2 * 先手總分 - 總和，分差大於 0 則先手獲勝。
# Your answer is right, here and on {others} other inputs, but is not written as the judge wants it. Give it exactly as it is expected.
your-answer-is-right-here-b65b01 = 這筆和另外{ $others }筆輸入的答案都對，但寫法和評測系統要求的不同。請完全照預期的樣子輸出。
# Your answer is right, here and on {others} other inputs, but it comes with more text. A judge reads all that you print, so print no prompt, label or further line.
your-answer-is-right-here-b4d448 = 這筆和另外{ $others }筆輸入的答案都對，但多了其他文字。評測系統會讀取你印出的一切，所以不要印出提示、標籤或多餘的行。
# Your code answers for the second player
your-code-answers-for-the-9749a9 = 你的程式回答的是後手的結果
# Your code answers one input in two ways. Look for a variable that is never set, or for random numbers.
your-code-answers-one-input-68cd88 = 同一筆輸入，你的程式給出了兩種答案。請找找有沒有未初始化的變數，或用到亂數。
# Your code assumes that the opponent helps you
your-code-assumes-that-the-325832 = 你的程式假設對手會配合你
# Your code assumes, in places, that the opponent helps you: each wrong answer that it gave favours first. {advice}
your-code-assumes-in-places-2940e5 = 你的程式在某些地方假設對手會配合你：它的每個錯誤答案都偏向先手。{ $advice }
# Your code gave this same answer to all {inputs} inputs that it was asked about.
your-code-gave-this-same-9017a3 = 試過的{ $inputs }筆輸入，你的程式全都給出同一個答案。
# Your code gives first's total, which is not what is asked for
your-code-gives-first-s-ad4e3e = 你的程式給的是先手的總分，但題目問的不是這個
# Your code gives the margin without its sign
your-code-gives-the-margin-ad522e = 你的程式給的是分差的絕對值
# Your code gives the margin, first's total less second's, which is not what is asked for
your-code-gives-the-margin-4fbedd = 你的程式給的是分差（先手總分減去後手總分），但題目問的不是這個
# Your code gives the winner's total
your-code-gives-the-winner-9a90f2 = 你的程式給的是勝者的總分
# Your code goes by odd and even
your-code-goes-by-odd-ac35c4 = 你的程式只看奇偶
# Your code goes wrong on the shortest inputs: it was right on all {inputs} that have more than {coins}. Look at how it handles so few. They need the same recurrence as the rest.
your-code-goes-wrong-on-cf44a8 = 你的程式錯在最短的輸入：超過{ $coins }的{ $inputs }筆輸入全都答對。請看看硬幣很少時是怎麼處理的，它們也要用同一條轉移方程。
# Your code has no opponent, and counts every move for first
your-code-has-no-opponent-5ecf47 = 你的程式裡沒有對手，每一步都算給了先手
# Your code has second play perfectly
your-code-has-second-play-c67093 = 你的程式讓後手採取最佳策略
# Your code has the opponent {habit}
your-code-has-the-opponent-76e11d = 你的程式讓對手{ $habit }
# Your code is greedy, and has both players {habit}
your-code-is-greedy-and-2f6bf2 = 你的程式用了貪心法，讓雙方都{ $habit }
# Your code is greedy, and has first {habit}
your-code-is-greedy-and-b3638d = 你的程式用了貪心法，讓先手{ $habit }
# Your code is right for another game, in which {difference}
your-code-is-right-for-7ea900 = 你的程式解的是另一種遊戲，其中{ $difference }
# Your code starts a maximum at 0
your-code-starts-a-maximum-d1108e = 你的程式把最大值的初始值設成 0
# Your code takes a draw for a loss
your-code-takes-a-draw-c72edd = 你的程式把平手當成輸
# Your code takes a draw for a win
your-code-takes-a-draw-59aeda = 你的程式把平手當成贏
# Your code takes first's total for the margin
your-code-takes-first-s-dcc3fe = 你的程式把先手的總分當成了分差
# Your code takes the margin, first's total less second's, for a total
your-code-takes-the-margin-b1b10c = 你的程式把分差（先手總分減去後手總分）當成了總分
# Your code works positions out again and again. {seen} Store each result, and look it up.
your-code-works-positions-out-fe444a = 你的程式一再重複計算相同的局面。{ $seen }請改用記憶化搜索：存下每個結果，之後直接查表。
# Your code's calls hold more than the position, so no memo can help. {seen} Pass no running score: return what is still to be won.
your-code-s-calls-hold-fec9cb = 你的遞迴參數除了局面還帶著別的東西，所以記憶化幫不上忙。{ $seen }請不要傳入累計的分數，改成回傳接下來還能得到多少。
# Your code's sums are too large for 32 bits. Use 64 for {names}.
your-code-s-sums-are-4cdad2 = 你的程式算出的總和超出 32 位元的範圍。{ $names }請改用 64 位元。
# Your code's sums wrap round at 32 bits
your-code-s-sums-wrap-ec94c6 = 你的程式算總和時發生 32 位元溢位
# Your memo takes {mark} for "not known yet", but {mark} is a result too, so `{memo}` never remembers that. {seen} Use a mark that no score can be.
your-memo-takes-mark-for-b14f6d = 你用{ $mark }表示「還沒算過」，但{ $mark }也可能是結果，所以 `{ $memo }` 永遠記不住它。{ $seen }請改用不可能是分數的值來標記。
# Your recursion does not end: {chain}, and so on, far deeper than the game is long. Each call must take coins, and a base case must catch every way to run out of them.
your-recursion-does-not-end-dccd2d = 你的遞迴不會結束：{ $chain }，如此下去，深度遠遠超過一局的步數。每次呼叫都必須拿走硬幣，邊界條件也必須涵蓋硬幣拿完的每一種情況。
# Your recursion in {names} ends, but goes deeper than Python allows unless you ask.
your-recursion-in-names-ends-910e56 = { $names }的遞迴會結束，但深度超過了 Python 預設的上限。
# Your variable {names}, declared at line {line}, is read before it has a value. Started at 0, it gets this input right.
your-variable-names-declared-at-fe97c3 = 第{ $line }行宣告的變數{ $names }還沒有值就被讀取了。把它初始化為 0，這筆輸入就答對了。
# a move scores the coins that it leaves
a-move-scores-the-coins-9e4669 = 每步的得分是剩下的硬幣
# a move scores the coins that it takes
a-move-scores-the-coins-adcd4c = 每步的得分是拿走的硬幣
# always take as few coins as are allowed
always-take-as-few-coins-56ca83 = 總是拿最少的枚數
# always take from the left
always-take-from-the-left-98dbdd = 總是從左端拿
# always take from the right
always-take-from-the-right-3295a9 = 總是從右端拿
# coins are taken from the right end
coins-are-taken-from-the-0402e5 = 硬幣從右端拿
# coins are taken only from the left
coins-are-taken-only-from-5eaaca = 硬幣只能從左端拿
# coins may be taken from either end
coins-may-be-taken-from-d3878f = 硬幣從兩端都能拿
# grab what is worth most now
grab-what-is-worth-most-87cfdc = 拿眼前價值最高的
# look only one move ahead
look-only-one-move-ahead-a3cac4 = 只往後看一步
# take as many coins as are allowed
take-as-many-coins-as-d340c3 = 總是拿最多的枚數
# take as much as is allowed now
take-as-much-as-is-973094 = 每次都盡量多拿
# take coins for as long as they are positive
take-coins-for-as-long-e1a576 = 只要硬幣是正的就繼續拿
# taking the last coin loses
taking-the-last-coin-loses-62494d = 拿到最後一枚的人輸
# taking the last coin wins
taking-the-last-coin-wins-ed46e0 = 拿到最後一枚的人贏
# the limit is twice the largest take so far, and so never falls
the-limit-is-twice-the-625c5d = 上限是目前拿過最多枚數的兩倍，所以不會下降
# the limit is twice the last take, and so can fall again
the-limit-is-twice-the-4d8b36 = 上限是上一步所拿枚數的兩倍，所以可能再下降
# the limit on a take never grows
the-limit-on-a-take-4506ef = 可拿數量的上限不會增加
# the takes are {takes}
the-takes-are-takes-4d53ca = 每次可拿{ $takes }枚
# {caller} calls {callee}
caller-calls-callee-2c2813 = { $caller }呼叫{ $callee }
# {what}: that gives its answers on {inputs} inputs. {advice}
what-that-gives-its-answers-298b1d = { $what }：照這個想法算，{ $inputs }筆輸入的答案都和你的相同。{ $advice }

## coinrow-judge/src/words/mod.rs

# asking your code about other inputs
asking-your-code-about-other-b58e64 = 正在用其他輸入測試你的程式
# checking a patch
checking-a-patch-82c46e = 正在驗證修正
# following what your code does
following-what-your-code-does-e9bc96 = 正在追蹤你的程式
# trying small changes
trying-small-changes-4f4b24 = 正在嘗試小幅修改

## coinrow-judge/src/words/moves.rs

# Any perfect play passes, but yours has a mistake. {mistake}
any-perfect-play-passes-but-8ad2ef = 任何最佳走法都能通過，但你的走法有失誤。{ $mistake }
# At turn {turn} your answer has {words}, which is no legal move there in the problem's notation.
at-turn-turn-your-answer-789b3a = 你的答案在第{ $turn }步是{ $words }，依題目的記法，這在當時不是合法的走法。
# Your answer has no move for turn {turn}, where the game is not over.
your-answer-has-no-move-42b849 = 遊戲還沒結束，你的答案卻沒有第{ $turn }步。
# Your moves are perfect, but the answer is not laid out as the problem asks, or has more after it.
your-moves-are-perfect-but-855030 = 你的走法都是最佳的，但答案的格式不符合題目要求，或後面多了東西。
# Your moves are perfect, but the rest of the answer is wrong.
your-moves-are-perfect-but-b3e7d4 = 你的走法都是最佳的，但答案的其餘部分錯了。

## coinrow-judge/src/words/note.rs

# after the code had twice run out of time or printed without end, the {left} larger cases were not run, and count as failed
after-the-code-had-twice-2d25d4 = 程式兩度逾時或不停輸出，所以較大的{ $left }筆測資沒有執行，都算未通過
# at full size your code took {took} s here, and the judge allows {allowed} s
at-full-size-your-code-3353cc = 在最大規模下，你的程式在這裡花了{ $took }秒，而評測系統只給{ $allowed }秒
# crashes on {input}: {got}
crashes-on-input-got-0dc503 = 在輸入{ $input }時出錯中止：{ $got }
# from half size to full size your code got {factor} times slower, and this problem's limits call for about {allowed} times; it may be too slow for the judge
from-half-size-to-full-65fefc = 規模從一半增加到最大時，你的程式慢了{ $factor }倍，而依這一題的限制應該只慢約{ $allowed }倍；在評測系統上可能逾時
# is wrong on {input}: expected {expected}, got {got}
is-wrong-on-input-expected-b3c895 = 在輸入{ $input }時答錯：應為{ $expected }，得到{ $got }
# line {line} names the file {name}, which is not there when your code is judged
line-line-names-the-file-41f80c = 第{ $line }行用到檔案{ $name }，但評測時沒有這個檔案
# on a row that newer versions of the statement allow and older ones do not
on-a-row-that-newer-5085fd = 對於新版題目允許、舊版不允許的輸入
# on larger inputs {got}. That is no fault of your code; the coinrow command has room for them
on-larger-inputs-got-that-55a7f9 = 輸入較大時{ $got }。這不是你的程式的錯；coinrow 命令列工具能執行這些輸入
# on more coins than the judge's own tests seem to hold
on-more-coins-than-the-ba6ed6 = 硬幣比評測系統的測資看起來還多時
# once, but not when run again plainly in a fresh process
once-but-not-when-run-e1826c = 曾有一次（在新的行程裡直接重跑則沒有再發生）
# outside the judge's limits, with a longer row
outside-the-judge-s-limits-66cb56 = 超出題目限制、硬幣更多時
# outside the judge's limits, with an empty row
outside-the-judge-s-limits-87d82f = 超出題目限制、沒有硬幣時
# outside the judge's limits, with any length or sum
outside-the-judge-s-limits-066f8f = 超出題目限制、長度與總和不限奇偶時
# outside the judge's limits, with large values
outside-the-judge-s-limits-5b4664 = 超出題目限制、價值很大時
# outside the judge's limits, with larger counts
outside-the-judge-s-limits-686dae = 超出題目限制、枚數更大時
# outside the judge's limits, with negative coins
outside-the-judge-s-limits-141efe = 超出題目限制、有負的硬幣時
# outside the judge's limits, with zeros
outside-the-judge-s-limits-35adf8 = 超出題目限制、有價值為 0 的硬幣時
# rows of even length
rows-of-even-length-1f59dc = 長度為偶數的輸入
# rows of even length with an odd sum
rows-of-even-length-with-c1ddef = 長度為偶數且總和為奇數的輸入
# rows with an odd sum
rows-with-an-odd-sum-7c916b = 總和為奇數的輸入
# shrinking reached its limit, so a smaller input may fail too
shrinking-reached-its-limit-so-7e4591 = 縮小輸入的次數已達上限，所以可能還有更小的反例
# strings with up to {most} plus signs
strings-with-up-to-most-bbeabd = 加號不超過{ $most }個的字串
# the inputs that this browser has room for
the-inputs-that-this-browser-2c9059 = 這個瀏覽器跑得動的輸入
# the judge states no limits, so the ones that this input keeps to are ours: {limits}
the-judge-states-no-limits-2947d2 = 題目沒有寫明限制，所以這筆輸入依據的是我們訂的限制：{ $limits }
# the process ended inside your function, as it does on a call of exit; return the answer
the-process-ended-inside-your-e1e235 = 行程在你的函式裡結束了，像是呼叫了 exit；請回傳答案
# this input is outside the limits that `coinrow problems` shows, so a judge would not give it
this-input-is-outside-the-6f9a5a = 這筆輸入超出 `coinrow problems` 列出的限制，所以評測系統不會給這種輸入
# this rests only on the answers that you gave; the coinrow command tests it on hundreds
this-rests-only-on-the-974593 = 這個判斷只根據你填的答案；coinrow 命令列工具會用數百筆輸入來驗證
# times out on {input}
times-out-on-input-171831 = 在輸入{ $input }時逾時
# within this problem's limits first always wins, so `return true` passes too; add --beyond to test your method on other rows
within-this-problem-s-limits-f355fb = 在這一題的限制下先手必勝，所以 `return true` 也能通過；加上 --beyond 可用其他輸入檢驗你的方法
# your code answers {win} on a draw, where `coinrow judge` answers {loss}; the statement does not say, so either passes
your-code-answers-win-on-0a86aa = 平手時你的程式回答{ $win }，`coinrow judge` 回答{ $loss }；題目沒有規定，所以兩者都算通過
# your code is so slow that some of the planned runs were left out; on a faster machine the check may find more
your-code-is-so-slow-0e6892 = 你的程式太慢，有些預定的測試沒有執行；在較快的電腦上可能會找到更多問題
# your function returned nothing here; the judge takes what it returns, not what it prints
your-function-returned-nothing-here-ea964b = 你的函式在這裡沒有回傳值；評測系統看的是回傳值，不是印出的內容
# {when}, your code {fails}
when-your-code-fails-4db9e2 = { $when }，你的程式{ $fails }

## coinrow-judge/src/words/page.rs

# Note: {note}.
note-note-64619f = 注意：{ $note }。
# The true table
the-true-table-0db9dd = 正確的表
# Your table beside the true one
your-table-beside-the-true-88c1e9 = 你的表與正確的表

## coinrow-judge/src/words/parting.rs

# Each first move, with {play} after it (your own code is right on each row that is left):
each-first-move-with-play-7fed2e = 以下是先手的每一種走法，之後{ $play }（剩下的每種局面，你的程式都答對了）：
# Each first move, with {play} after it:
each-first-move-with-play-64b379 = 以下是先手的每一種走法，之後{ $play }：
# First has no move.
first-has-no-move-0bde78 = 先手無法走。
# First takes
first-takes-2c0538 = 先手拿
# No play gives your answer, however badly either player chooses.
no-play-gives-your-answer-b00f00 = 不論雙方走得多差，都不可能得到你的答案。
# No play gives your answer. It is the sum of all the coins, as if second never took any.
no-play-gives-your-answer-de24ba = 任何走法都得不到你的答案。它是所有硬幣的總和，就像後手一枚也沒拿。
# Some first moves, the best among them, with {play} after each:
some-first-moves-the-best-de4f54 = 以下是先手的幾種走法（含最佳走法），之後{ $play }：
# W is a win for first, L a loss, and ! an answer that is wrong.
w-is-a-win-for-a25fc1 = W 表示先手必勝，L 表示先手必敗，! 標出錯的答案。
# Your answer comes from a play like this
your-answer-comes-from-a-bc1006 = 你的答案來自這樣的走法
# Your answer needs a play like this
your-answer-needs-a-play-b40fd3 = 要這樣走才會得到你的答案
# and leaves
and-leaves-dde681 = 剩下
# and so on
and-so-on-653f76 = 依此類推
# best play
best-play-b5ba5d = 雙方都不犯錯
# coins
coins-8e4139 = 枚數
# first's best play against greed
first-s-best-play-against-cfbf87 = 先手以最佳策略對付貪心的後手
# loses
loses-606699 = 必敗
# nothing
nothing-527dae = 無
# so first ends
so-first-ends-cede44 = 先手比後手
# true
true-4db211 = 正確
# where second scores
where-second-scores-cb323f = 後手可得
# where second, to move,
where-second-to-move-eff429 = 輪到後手
# wins
wins-0114d3 = 必勝
# yours
yours-543b67 = 你的
# {own} to {other}
own-to-other-9e7896 = { $own }比{ $other }
# {own} to {other}, a margin of {margin}
own-to-other-a-margin-5738bb = { $own }比{ $other }，分差{ $margin }
# {start}: {turns}. But with {rest} left, {player} would not take {played}, since {better} does better.
start-turns-but-with-rest-b3a3cc = { $start }：{ $turns }。但剩下{ $rest }時，{ $player }不會拿{ $played }，因為拿{ $better }更好。

## coinrow-judge/src/words/problem.rs

# (coinrow's choice: the judge's are not known)
coinrow-s-choice-the-judge-00da42 = （題目的限制不明，這是 coinrow 訂的）
# , for each count from 1 to n, on one line
for-each-count-from-to-22b22d = ；1 到 n 的每個枚數各答一次，寫在同一行
# , for each count, on one line
for-each-count-on-one-025614 = ；每個枚數各答一次，寫在同一行
# 1 among them
among-them-f06fd5 = 其中有 1
# K 1 to {largest}
k-to-largest-e58900 = K 為 1 到{ $largest }
# a list of whole numbers like [1,5,2]
a-list-of-whole-numbers-441302 = 整數陣列，例如 [1,5,2]
# a string like "++-+"
a-string-like-9cca99 = 字串，例如 "++-+"
# an odd sum
an-odd-sum-bc3dfe = 總和為奇數
# any best first move, as {form}
any-best-first-move-as-34e66f = 任一個最佳的第一步，寫成{ $form }
# ascending
ascending-a0bf18 = 由小到大
# cannot happen
cannot-happen-81d32d = 不會發生
# counts
counts-59ffbb = 枚數
# counts as a win for first
counts-as-a-win-for-aaf03d = 算先手贏
# counts as a win for second
counts-as-a-win-for-d4bcfd = 算後手贏
# first's total
first-s-total-3660c0 = 先手的總分
# first's total minus second's
first-s-total-minus-second-38c007 = 先手的總分減去後手的總分
# first's total, then second's
first-s-total-then-second-d692b1 = 先手的總分，接著是後手的總分
# for each case: {case}, and then a 0
for-each-case-case-and-1d1ad4 = 每筆測資：{ $case }；最後以 0 結束
# k takes
k-takes-07d615 = k 個可拿數量
# m values
m-values-0fdf33 = m 個價值
# n and m {fewest} to {longest}, values {least} to {most}
n-and-m-fewest-to-c40bb3 = n 和 m 為{ $fewest }到{ $longest }，價值為{ $least }到{ $most }
# n even
n-even-8fa340 = n 為偶數
# n {fewest} to {longest}, {values} {least} to {most}
n-fewest-to-longest-values-c57e80 = n 為{ $fewest }到{ $longest }，{ $values }為{ $least }到{ $most }
# n {least} to {most}
n-least-to-most-f62fdb = n 為{ $least }到{ $most }
# needs no rule, since the answer is a number
needs-no-rule-since-the-084dba = 答案是數字，不需要規定
# needs no rule, since the answer names no winner
needs-no-rule-since-the-c12fcb = 答案不含勝者，不需要規定
# not stated; judge answers {loss}, and check takes either answer
not-stated-judge-answers-loss-f62ed0 = 題目沒有規定；judge 回答{ $loss }，check 則兩種答案都接受
# one case on each line: {case}
one-case-on-each-line-10bfba = 每行一筆測資：{ $case }
# runs of up to {longest}
runs-of-up-to-longest-29d165 = 連續的硬幣最多{ $longest }枚
# second's total
second-s-total-6485d3 = 後手的總分
# the moves of any perfect game, each as {form}
the-moves-of-any-perfect-034572 = 雙方都不犯錯的任一局的走法，每步寫成{ $form }
# the number of cases, then for each: {case}
the-number-of-cases-then-944564 = 測資的筆數，接著每筆測資：{ $case }
# the number of coins
the-number-of-coins-e43911 = 拿的枚數
# the number of the case
the-number-of-the-case-7f51c7 = 測資的編號
# the values taken, with + between them
the-values-taken-with-between-bfb6ab = 拿走的價值，以 + 相連
# up to {most}
up-to-most-40f860 = 最多{ $most }
# up to {most} cases
up-to-most-cases-5c6cd2 = 最多{ $most }筆測資
# values
values-34474c = 價值
# {count} distinct takes from 1 to {largest}
count-distinct-takes-from-to-e596b6 = { $count }個相異的可拿數量，範圍是 1 到{ $largest }
# {count} takes
count-takes-6f20cd = { $count }個可拿數量
# {count} takes, which may repeat or be more than n
count-takes-which-may-repeat-f82d13 = { $count }個可拿數量，可能重複或大於 n
# {fewest} to {longest} signs
fewest-to-longest-signs-1525fa = { $fewest }到{ $longest }個符號
# {how_many} {values}
how-many-values-d5efb3 = { $how_many }個{ $values }
# {seconds} s
seconds-s-fdb943 = { $seconds }秒
# {values} {least} to {most}
values-least-to-most-3a2614 = { $values }為{ $least }到{ $most }
# {values}, one to a line
values-one-to-a-line-1ff1da = { $values }，每行一個
# {values}, over one or more lines
values-over-one-or-more-1eb54f = { $values }，可分成數行
# {win} if first wins, {loss} if second does{each}
win-if-first-wins-loss-e757ed = 先手贏則為{ $win }，後手贏則為{ $loss }{ $each }

## coinrow-judge/src/words/report.rs

# on {part}: no fault there in {problem}. See the notes.
on-part-no-fault-there-8b9cef = ：在{ $part }上，沒有找到{ $problem }的錯誤。請看下面的注意事項。
# on {problem}.
on-problem-593e9a = ：{ $problem }。
# only on {part}: no fault there in {problem}, but others fail. See the notes.
only-on-part-no-fault-9e20b9 = ，但僅限{ $part }：{ $problem }的這類輸入沒有錯誤，其他輸入則會出錯。請看下面的注意事項。
# … (--json has all of it)
json-has-all-of-it-0de158 = ……（完整內容請用 --json）
# (nothing)
nothing-ddd19f = （沒有輸出）
# 1 case
case-d334af = 1 筆測資
# : no fault in {cases} of {problem}, but see the notes.
no-fault-in-cases-of-991fb7 = ：{ $problem }的{ $cases }都沒有錯誤，但請看下面的注意事項。
# : no fault in {cases} of {problem}.
no-fault-in-cases-of-db0742 = ：{ $problem }的{ $cases }都沒有錯誤。
# Compile error.
compile-error-b8662c = 編譯錯誤。
# Crash
crash-a6bc12 = 執行錯誤
# Expected
expected-8659f1 = 預期
# Got
got-baa64f = 實際
# Not covered: any other input.
not-covered-any-other-input-7a38f1 = 未涵蓋：其他任何輸入。
# Not covered: cases that were not tried, and the judge's own time and memory limits.
not-covered-cases-that-were-8b109b = 未涵蓋：沒有試到的測資，以及評測系統的時間和記憶體限制。
# Not covered: cases that were not tried, inputs outside the limits (--beyond tries some), and the judge's own time and memory limits.
not-covered-cases-that-were-c42b2d = 未涵蓋：沒有試到的測資、超出限制的輸入（--beyond 會試一部分），以及評測系統的時間和記憶體限制。
# Prints
prints-e1cb06 = 印出
# Replay
replay-ff9139 = 重現
# Stderr
stderr-f7edb4 = 錯誤輸出
# Timeout
timeout-82d97e = 逾時
# Wrong answer
wrong-answer-afeb33 = 答案錯誤
# {count} cases
count-cases-9ad557 = { $count }筆測資

## coinrow-py/python/coinrow/_words.py

# `measure` is {measure}; use 'total' or 'margin'
measure-is-measure-use-total-fa219b = `measure` 是{ $measure }；請使用 'total' 或 'margin'
# `seed` must be a whole number from 0, and `time_limit` a number of seconds up to 86400
seed-must-be-a-whole-d0b3cf = `seed` 必須是從 0 起的整數，`time_limit` 必須是不超過 86400 的秒數
# `{name}` is empty; give it a value, or leave it out
name-is-empty-give-it-6d100a = `{ $name }` 是空的；請給它一個值，或省略它
# note: {note}
note-note-f710ff = 注意：{ $note }
# that method has no object; pass its class, as in coinrow.check(problem, Solution)
that-method-has-no-object-0bcd46 = 這個方法沒有所屬的物件；請傳入它的類別，例如 coinrow.check(problem, Solution)
# the function does not fit {problem}; make it take the input, and return the answer
the-function-does-not-fit-ab26d0 = 這個函式不適用於{ $problem }；請讓它接受輸入，並回傳答案
# the function is out of time and cannot be stopped; restart Python, and use `coinrow check`
the-function-is-out-of-53f305 = 函式已經逾時，而且停不下來；請重新啟動 Python，改用 `coinrow check`
# this Python caps recursion through lru_cache and its like, so large cases need `coinrow check`
this-python-caps-recursion-through-c10313 = 這個版本的 Python 會限制經過 lru_cache 等函式的遞迴深度，所以大的測資要用 `coinrow check`
# {name} has no one method to call; pass a function, or a method as in Solution().solve
name-has-no-one-method-8bb722 = 看不出該呼叫{ $name }的哪個方法；請傳入函式，或像 Solution().solve 這樣的方法
# {name} has too many digits; a coin has up to 19, and up to 9 after the point
name-has-too-many-digits-391f99 = { $name }的位數太多；硬幣最多 19 位數，小數點後最多 9 位
# {name} is a float past 2**53, so it may be rounded already; pass an int or a Decimal
name-is-a-float-past-b617f1 = { $name }是超過 2**53 的浮點數，可能已經失真；請傳入 int 或 Decimal
# {name} is a list where a coin should be; pass a row, or a list of rows
name-is-a-list-where-500f99 = 這裡應該是硬幣，{ $name }卻是串列；請傳入一排硬幣，或由數排組成的串列
# {name} is a {type}, which is no row; pass a list of numbers, or text
name-is-a-type-which-185752 = { $name }是{ $type }，不是一排硬幣；請傳入數字的串列，或文字
# {name} is {value}, not a number; pass an int, a Decimal or a float
name-is-value-not-a-7f5873 = { $name }是{ $value }，不是數字；請傳入 int、Decimal 或 float

## coinrow-py/src/words.rs

# `answer` is {text}; use "win", "total" or "margin"
answer-is-text-use-win-b7e827 = `answer` 是{ $text }；請使用 "win"、"total" 或 "margin"
# {id} has more input than one row; give a whole program to `coinrow check {id}`
id-has-more-input-than-a37113 = { $id }的輸入不只一排硬幣；請把完整的程式交給 `coinrow check { $id }`

## coinrow-web-check/src/words.rs

# exit status: {status}
exit-status-status-9b4ad3 = 結束碼：{ $status }
# it may use something that Python in a browser lacks; use the coinrow command
it-may-use-something-that-525230 = 它可能用了瀏覽器裡的 Python 沒有的功能；請改用 coinrow 命令列工具
# it uses a library or a part of Node.js that the page lacks; use the coinrow command
it-uses-a-library-or-40d436 = 它用了這個頁面沒有的函式庫或 Node.js 功能；請改用 coinrow 命令列工具
# looking for an input that breaks your code
looking-for-an-input-that-22b42a = 正在尋找能讓你的程式出錯的輸入
# the browser could not run the code ({why}); try again, or use the coinrow command
the-browser-could-not-run-24fa4d = 瀏覽器無法執行這份程式碼（{ $why }）；請再試一次，或改用 coinrow 命令列工具
# the browser's limit of {seconds} s ran out
the-browser-s-limit-of-cf4bb2 = 超過了瀏覽器{ $seconds }秒的時限
# the browser's memory ran out
the-browser-s-memory-ran-ced653 = 瀏覽器的記憶體用完了
# the stack ran out
the-stack-ran-out-6f382e = 堆疊空間用完了
# this is what the page's JavaScript parser says
this-is-what-the-page-e11083 = 以上是這個頁面的 JavaScript 剖析器的訊息
# this is what the page's Python 3 says
this-is-what-the-page-04d3db = 以上是這個頁面的 Python 3 的訊息
# this looks like Python 2, and the page has only Python 3; port it, or use the coinrow command
this-looks-like-python-and-c01798 = 這看起來是 Python 2，但這個頁面只有 Python 3；請改寫，或改用 coinrow 命令列工具
# this page cannot run {language}; use the coinrow command
this-page-cannot-run-language-78b067 = 這個頁面無法執行{ $language }；請改用 coinrow 命令列工具

## coinrow-web/check/page/check.html

# Also try inputs outside the judge’s limits (--beyond)
also-try-inputs-outside-the-cc478c = 也測試超出題目限制的輸入（--beyond）
# Check finds the smallest input that breaks your code, names the mistake, and proves a patch. Your code runs only when you ask, and cannot reach the network.
check-finds-the-smallest-input-c43189 = 「檢查」會找出讓你的程式出錯的最小輸入，說明錯在哪裡，並給出驗證過的修正。程式碼只在你要求時執行，而且無法連上網路。
# Check my code
check-my-code-07965a = 檢查我的程式碼
# Code’s language
code-s-language-2cb5d3 = 程式語言
# Explain my answers
explain-my-answers-b8dae6 = 分析我的答案
# More options
more-options-bff24c = 更多選項
# Open a file
open-a-file-53c046 = 開啟檔案
# Or, with nothing to install: what does your code print for these inputs?
or-with-nothing-to-install-bd6c92 = 或者，什麼都不必安裝：輸入下列內容時，你的程式輸出什麼？
# Paste a solution, or drop its file here. Python and JavaScript run in this page.
paste-a-solution-or-drop-9c6d21 = 貼上解答，或把檔案拖到這裡。Python 和 JavaScript 可以直接在這個頁面執行。
# Problem
problem-448c5c = 題目
# Run it yourself, and give as many answers as you like. One wrong answer is explained; with all of them, the mistake may be named.
run-it-yourself-and-give-068353 = 請自己執行，想填幾個答案都可以。只要有一個答錯就會有解說；全部填完，還可能指出是哪一種錯誤。
# The one to call, if it has another name than the judge’s (--function)
the-one-to-call-if-c51ad0 = 要呼叫的函式，名稱和題目規定的不同時才需要填（--function）
# This report is for the code as it was. Check again to see what your change does.
this-report-is-for-the-97cc26 = 這份報告針對的是修改前的程式碼。再檢查一次，就能看到修改的效果。
# Try an example
try-an-example-cbdb54 = 試試範例
# What the problem asks
what-the-problem-asks-8a5687 = 題目的要求
# Your code
your-code-bb709d = 你的程式碼

## coinrow-web/check/page/footer.html

# Licences
licences-5d8e29 = 授權條款

## coinrow-web/check/page/mode.html

# Check
check-592c8d = 檢查

## coinrow-web/check/page/words.js

# Apply the patch and check again
apply-the-patch-and-check-d26d24 = 套用修正並重新檢查
# Not checked: {why}.
not-checked-why-28913e = 未檢查：{ $why }。
# Not explained: {why}.
not-explained-why-27a8be = 沒有解說：{ $why }。
# Play this row against the engine
play-this-row-against-the-974b79 = 用這排硬幣和電腦對戰
# Recognise it from the code
recognise-it-from-the-code-745fab = 依程式碼自動判斷
# The coinrow command can. Pick the problem to see what to run, and for some questions that need no compiler.
the-coinrow-command-can-pick-2986ba = coinrow 命令列工具可以。選好題目，就能看到要執行的命令，以及幾個不需要編譯器的問題。
# The coinrow command can. Save your code as {file}, and run:
the-coinrow-command-can-save-a20073 = coinrow 命令列工具可以。請把程式碼存成{ $file }，然後執行：
# This code does not show which problem it is for. Pick it under Problem.
this-code-does-not-show-b73863 = 從程式碼看不出是哪一題。請在「題目」裡選擇。
# This code fits several problems. Which is yours?
this-code-fits-several-problems-2034b7 = 這份程式碼符合好幾題。你做的是哪一題？
# This code is too long for a link.
this-code-is-too-long-658f6d = 程式碼太長，放不進連結。
# This code looks like it is for another problem than the one picked.
this-code-looks-like-it-d88786 = 這份程式碼看起來不是你選的那一題。
# This page cannot run {language}
this-page-cannot-run-language-3a3d31 = 這個頁面無法執行{ $language }
# any code for this game
any-code-for-this-game-71cf17 = 這種遊戲的任何程式碼
# checking needs a newer browser: Chrome or Edge 137, Firefox 153 or Safari 27. Solve and Play work here
checking-needs-a-newer-browser-944156 = 檢查功能需要較新的瀏覽器：Chrome 或 Edge 137、Firefox 153、Safari 27。「求解」和「對戰」仍然可用
# no answer is given; give at least one
no-answer-is-given-give-67c954 = 還沒有填任何答案；請至少填一個
# not given
not-given-8e206e = 未填
# starting Python
starting-python-601d0d = 正在啟動 Python
# the checker could not run; reload the page, or use the coinrow command
the-checker-could-not-run-d3666f = 檢查功能無法執行；請重新整理頁面，或改用 coinrow 命令列工具
# there is no code to check; paste a solution first
there-is-no-code-to-98fa16 = 沒有可檢查的程式碼；請先貼上解答
# this code
this-code-daf56e = 這份程式碼
# you pressed Stop
you-pressed-stop-65989c = 你按了「停止」
# {count} runs
count-runs-dc16eb = 已執行{ $count }次
# {what} (recognised)
what-recognised-f948e5 = { $what }（自動判斷）

## coinrow-web/page/index.html

# , not perfect
not-perfect-e0c45a = ，而非最佳策略
# 1,3,4 or 1..5, or any, squares, primes, fibonacci, powers:2 or divisors
or-or-any-squares-primes-792217 = 1,3,4 或 1..5，或是 any、squares、primes、fibonacci、powers:2、divisors
# 2 × largest take
largest-take-6d038e = 拿過最多枚數的 2 倍
# 2 × last take
last-take-a8724f = 上一步枚數的 2 倍
# : a move may split a row
a-move-may-split-a-501364 = ：一步可以把一排分成兩段
# : the ends are joined
the-ends-are-joined-111aba = ：首尾相接
# : the last move loses
the-last-move-loses-547059 = ：走最後一步的人輸
# A number for a row that says how it plays beside others. Values combine by xor: binary addition with no carry.
a-number-for-a-row-8757de = 代表一排硬幣的數字，決定它和其他排並存時的勝負。各排的值用 xor 合併，也就是不進位的二進位加法。
# A stronger shade is a larger entry.
a-stronger-shade-is-a-2bbdd0 = 顏色越深，數值越大。
# All that a player scores from there on; and that minus what the other scores.
all-that-a-player-scores-ffc0d5 = 一方從該局面起的全部得分；以及它減去另一方得分的差。
# An entry so small that it needs no other. Filling starts there.
an-entry-so-small-that-8e1c2d = 小到不必依靠其他格子的情況。填表從這裡開始。
# As textbooks write it
as-textbooks-write-it-8991e9 = 教科書的寫法
# Base case
base-case-f64745 = 邊界條件
# Best line
best-line-90b7a5 = 最佳路線
# Best play from here:
best-play-from-here-1599c7 = 接下來的最佳走法：
# Coins
coins-33fcab = 硬幣
# Coins that a click takes
coins-that-a-click-takes-5ce933 = 點一下拿幾枚
# Copy link
copy-link-23f990 = 複製連結
# Deal a new row
deal-a-new-row-8d27a0 = 換一排
# Easy
easy-6c3311 = 簡單
# Engine, move for me
engine-move-for-me-9f967b = 替我走
# Entry
entry-9cbfed = 格子
# Everything runs on your device, and nothing is sent anywhere.
everything-runs-on-your-device-0fe37f = 一切都在你的裝置上執行，不會傳送任何資料。
# Fill by steps
fill-by-steps-35eb30 = 逐格填表
# Game
game-c27623 = 遊戲
# Greedy
greedy-affc10 = 貪心
# Grundy value
grundy-value-1bbcd6 = SG 值
# Language
language-9a73db = 語言
# Legal moves
legal-moves-707e59 = 合法的走法
# Medium
medium-09be5f = 中等
# More rules, and how to read the text
more-rules-and-how-to-f2d9fd = 更多規則，以及文字的讀法
# Move
move-7f2c2a = 確定
# Next ▶
next-e26b93 = 下一格 ▶
# None
none-304ff7 = 無
# None: two people
none-two-people-8a24ed = 無：雙人對戰
# Opponent
opponent-3d8e82 = 對手
# Paste numbers, a judge’s example, code or a column.
paste-numbers-a-judge-s-9cd045 = 可以貼上數字、題目的範例、程式碼或一欄資料。
# Perfect
perfect-e1adfe = 完美
# Play
play-29ab6f = 對戰
# Play the best move
play-the-best-move-13aedd = 走最佳的一步
# Player to move
player-to-move-09d3e9 = 當前玩家
# Position
position-e27f34 = 局面
# Recurrence
recurrence-f95e59 = 轉移方程
# Restart
restart-2f44ed = 重新開始
# Review
review-6ae556 = 檢討
# Settings in force
settings-in-force-3b4678 = 目前生效的設定
# Show answers
show-answers-11a3b4 = 顯示答案
# Show margins, not totals
show-margins-not-totals-a52659 = 顯示分差，而非總分
# Show the place
show-the-place-6234b8 = 顯示出錯的位置
# Step ▶
step-734bdc = 下一步 ▶
# Stop
stop-4b7f77 = 停止
# Sum, rest
sum-rest-cae8b2 = 總和、其餘
# Take from an end; more value wins.
take-from-an-end-more-b23c37 = 從任一端拿，總分高者勝。
# Take from the left; more value wins.
take-from-the-left-more-8665ab = 從左端拿，總分高者勝。
# The chosen entry, worked out
the-chosen-entry-worked-out-0d6874 = 所選格子的計算過程
# The coins that are left
the-coins-that-are-left-078087 = 剩下的硬幣
# The coins that are left. How they came about does not matter.
the-coins-that-are-left-01d1ff = 剩下的硬幣。至於怎麼走到這裡，並不重要。
# The formula that makes an entry from the entries that it reads: those of the positions that moves lead to. Textbooks call the table dp, for dynamic programming.
the-formula-that-makes-an-bec4f8 = 用其他格子算出某一格的公式，用到的是各種走法所通往的局面。教科書把這張表叫做 dp，也就是動態規劃。
# The game
the-game-a840e9 = 遊戲設定
# The game goes on. To print it all, first press “List the rest of the game”.
the-game-goes-on-to-fe10d3 = 後面還有。要完整列印，請先按「列出剩下的每一步」。
# The game tree
the-game-tree-8f2b81 = 博弈樹
# The game, move by move
the-game-move-by-move-aefc7a = 逐步過程
# The last move wins. Give a count.
the-last-move-wins-give-bdc73e = 走最後一步者勝。請輸入枚數。
# The moves so far
the-moves-so-far-e1f5eb = 目前走過的步
# The positions that a game passes through when both play perfectly.
the-positions-that-a-game-0ab660 = 雙方都不犯錯時，一局所經過的局面。
# The recurrence
the-recurrence-b10063 = 轉移方程
# The result of one position for that player, if both play perfectly. The answer is the entry of the whole row. Pick any to see it worked out.
the-result-of-one-position-aa091f = 雙方都不犯錯時，當前玩家在某個局面的結果。整排硬幣的那一格就是答案。點選任一格可以看計算過程。
# The table
the-table-3a108b = 動態規劃表
# The tree
the-tree-af0a27 = 樹狀圖
# There is no answer until the error is fixed.
there-is-no-answer-until-b0f725 = 修正錯誤之後才會有答案。
# This game is too long for a link.
this-game-is-too-long-098c5b = 這一局太長，放不進連結。
# This page needs JavaScript. It runs on your device, and sends nothing anywhere.
this-page-needs-javascript-it-2ecd62 = 這個頁面需要 JavaScript。它在你的裝置上執行，不會傳送任何資料。
# Total, margin
total-margin-0bd657 = 總分、分差
# Two players take coins in turn. Who wins, by how much, and how?
two-players-take-coins-in-e46a84 = 兩人輪流拿硬幣。誰會贏？贏多少？怎麼贏？
# Type a move
type-a-move-fc0204 = 輸入走法
# Undo
undo-71fd4a = 悔棋
# Use that text here
use-that-text-here-908d7b = 在這裡使用那段文字
# What some coins add up to; and what both players score after a move.
what-some-coins-add-up-a6ee01 = 幾枚硬幣加起來的價值；以及走一步之後，雙方還能得到的分數合計。
# What to do
what-to-do-cf2e34 = 要做什麼
# Whoever has the turn in a position, first or second.
whoever-has-the-turn-in-5c70ad = 在某個局面輪到的一方，可能是先手，也可能是後手。
# With no memo: work out every repeat again
with-no-memo-work-out-0fe11b = 不用記憶化：重複的局面每次都重算
# Working…
working-d55078 = 計算中…
# You are
you-are-bdbc16 = 你是
# coinrow: who wins this row of coins?
coinrow-who-wins-this-row-c10973 = coinrow：這排硬幣誰會贏？
# it reads these, one move on
it-reads-these-one-move-c076ec = 它用到這些格子（一步之後）
# name or number
name-or-number-9bd0ab = 名稱或編號
# or these, two moves on
or-these-two-moves-on-a5bdbf = 或這些格子（兩步之後）
# the chosen entry
the-chosen-entry-3f293c = 所選的格子
# what it takes
what-it-takes-314b6d = 拿走的硬幣
# what remains
what-remains-fd1d86 = 剩下的硬幣
# ◀ Back
back-d60afe = ◀ 上一步
# ◀ Previous
previous-78ed57 = ◀ 上一格
# ★ marks the best line. A dashed box repeats a position that was met before; a memo is a store of such results.
marks-the-best-line-a-b82f05 = ★ 標出最佳路線。虛線框是先前遇過的局面；記憶化搜索就是把這些結果存起來。
# ★ on the best line
on-the-best-line-deed85 = ★ 在最佳路線上

## coinrow-web/page/words.js

# 1 coin left
coin-left-e1240b = 剩 1 枚
# Against greedy
against-greedy-257193 = 對手貪心時
# Against greedy from here
against-greedy-from-here-3d5bfe = 從這裡起，對手貪心時
# Click a raised coin, or press {keys}.
click-a-raised-coin-or-9fe05b = 點選浮起的硬幣，或按{ $keys }。
# Click a raised coin, or type a move and press {key}.
click-a-raised-coin-or-6a33a2 = 點選浮起的硬幣，或輸入走法再按{ $key }。
# Copied. The link opens what you see here.
copied-the-link-opens-what-31867e = 已複製。這個連結會開啟你現在看到的內容。
# Drop {name}
drop-name-d763be = 取消{ $name }
# Each box has the coins that are left, and the margin that the player to move gains from there on.
each-box-has-the-coins-5c8498 = 每個方框裡是剩下的硬幣，以及當前玩家從那裡起能取得的分差。
# Each box has the coins that are left, and whether the player to move wins.
each-box-has-the-coins-a663dd = 每個方框裡是剩下的硬幣，以及當前玩家是必勝還是必敗。
# Each game keeps its own rules. The others’ are there when you switch back.
each-game-keeps-its-own-a67999 = 每種遊戲各有自己的規則。切換回去時，原本的規則還在。
# Engine ({player})
engine-player-00b58b = 電腦（{ $player }）
# Entry {cell}: {value}
entry-cell-value-e63a83 = 格子{ $cell }：{ $value }
# Error: {error}.
error-error-628abb = 錯誤：{ $error }。
# Fill it all
fill-it-all-bcca5a = 全部填滿
# First
first-ee3d49 = 先手
# From the start, with best play: {verdict}
from-the-start-with-best-a18587 = 從頭開始、雙方都不犯錯時：{ $verdict }
# Game over
game-over-af2e74 = 遊戲結束
# Game over.
game-over-272134 = 遊戲結束。
# Game over: you lose
game-over-you-lose-848c1c = 遊戲結束：你輸了
# Game over: you win
game-over-you-win-814b0a = 遊戲結束：你贏了
# Hide answers
hide-answers-19c075 = 隱藏答案
# List only the next moves
list-only-the-next-moves-cab95c = 只列出接下來幾步
# List the rest of the game
list-the-rest-of-the-412b53 = 列出剩下的每一步
# Mistake: {slip}
mistake-slip-168be2 = 失誤：{ $slip }
# No coins left
no-coins-left-12dd2a = 沒有硬幣了
# Not every legal move is listed, but the best is. Any can be typed.
not-every-legal-move-is-8cde1d = 沒有列出全部的合法走法，但最佳走法在其中。任何走法都可以直接輸入。
# Not every legal move is listed. Any can be typed.
not-every-legal-move-is-a4344c = 沒有列出全部的合法走法。任何走法都可以直接輸入。
# Pick one of the text’s first {count} games
pick-one-of-the-text-ab1f80 = 從文字裡的前{ $count }局選一局
# Row {number}: {left}
row-number-left-1ed63f = 第{ $number }排：{ $left }
# Second
second-f486b7 = 後手
# The browser would not copy it. Copy the address instead: it opens what you see here.
the-browser-would-not-copy-40e3e7 = 瀏覽器不允許複製。請改為複製網址，它會開啟你現在看到的內容。
# The engine is to move.
the-engine-is-to-move-53218f = 輪到電腦。
# The engine took {coins}.
the-engine-took-coins-f7cb9c = 電腦拿了{ $coins }。
# The first player is to move.
the-first-player-is-to-44e38f = 輪到先手。
# The first player took {coins}.
the-first-player-took-coins-e52028 = 先手拿了{ $coins }。
# The game goes on. Go to the last of these moves to see more.
the-game-goes-on-go-89aa7c = 後面還有。跳到這裡的最後一步，就能看到更多。
# The link’s moves are shown up to the first bad one: {error}.
the-link-s-moves-are-ea7d49 = 連結裡的走法只顯示到第一個錯誤為止：{ $error }。
# The second player is to move.
the-second-player-is-to-72ca8d = 輪到後手。
# The second player took {coins}.
the-second-player-took-coins-804ad0 = 後手拿了{ $coins }。
# The text holds {count} games. Pick one
the-text-holds-count-games-926f7c = 文字裡有{ $count }局，請選一局
# This game takes counts, so it has its own text. Your values are kept for when you switch back.
this-game-takes-counts-so-a6672d = 這種遊戲要的是枚數，所以另有自己的文字。切換回去時，你輸入的價值還在。
# This game takes values, so it has its own text. Your counts are kept for when you switch back.
this-game-takes-values-so-8b7b7d = 這種遊戲要的是價值，所以另有自己的文字。切換回去時，你輸入的枚數還在。
# This tree is too large to draw. Use fewer coins, or make some moves first.
this-tree-is-too-large-b12bf9 = 這棵樹太大，畫不出來。請減少硬幣，或先走幾步。
# Trying every move from here visits {visited} positions, and they all differ.
trying-every-move-from-here-a8d6e1 = 從這裡枚舉所有走法，會經過{ $visited }個局面，而且各不相同。
# Trying every move from here visits {visited} positions, but only {distinct} differ. A memo works each out once, and looks it up after that.
trying-every-move-from-here-eaa28a = 從這裡枚舉所有走法，會經過{ $visited }個局面，但其中只有{ $distinct }種。記憶化搜索每種只算一次，之後直接查表。
# Two players
two-players-cdf927 = 雙人對戰
# Use {name}: {value}
use-name-value-c507b6 = 使用{ $name }：{ $value }
# With perfect play
with-perfect-play-6de3ef = 雙方都不犯錯時
# With perfect play from here
with-perfect-play-from-here-532a74 = 從這裡起，雙方都不犯錯時
# You ({player})
you-player-2f1325 = 你（{ $player }）
# You are to move.
you-are-to-move-2f39eb = 輪到你。
# You are {side}
you-are-side-e94fad = 你是{ $side }
# You took {coins}.
you-took-coins-40a59b = 你拿了{ $coins }。
# Your move.
your-move-50a6fc = 輪到你了。
# Your moves are kept for the game that they were made in. To return, undo this change or press the browser’s Back.
your-moves-are-kept-for-11567f = 你走過的步仍保留在原來那一局。想回去的話，請復原這次修改，或按瀏覽器的「上一頁」。
# Your text came along. This game had another.
your-text-came-along-this-7a8707 = 你的文字跟著帶過來了。這種遊戲原本有另一段文字。
# answer
answer-848019 = 答案
# e.g. {move}
e-g-move-eda646 = 例如{ $move }
# game {number} of the text
game-number-of-the-text-e33fcd = 文字裡的第{ $number }局
# not filled yet
not-filled-yet-540dc8 = 還沒填
# on the best line
on-the-best-line-103e88 = 在最佳路線上
# repeats #{number}
repeats-number-207cef = 同 #{ $number }
# stopped before the answer was found; use fewer coins or simpler rules, or reload to try again
stopped-before-the-answer-was-ba9627 = 還沒算出答案就停止了；請減少硬幣或簡化規則，或重新整理再試一次
# the engine could not run; use a current browser with WebAssembly turned on
the-engine-could-not-run-e54f4a = 計算引擎無法執行；請使用較新、且開啟了 WebAssembly 的瀏覽器
# this link has {field}; write {choices} there, or change any setting to go on without it
this-link-has-field-write-3cd9d9 = 這個連結裡有{ $field }；請改成{ $choices }，或更動任一項設定來略過它
# this link holds code, which this page cannot check; open it in coinrow-check.html
this-link-holds-code-which-71b63f = 這個連結帶有程式碼，但這個頁面無法檢查；請用 coinrow-check.html 開啟
# this link is damaged, or from a newer coinrow; paste the coins, or get the newer page
this-link-is-damaged-or-13ec21 = 這個連結已損壞，或來自較新的 coinrow；請直接貼上硬幣，或取得較新的頁面
# {count} coins left
count-coins-left-5cf8d1 = 剩{ $count }枚
# {key} goes back.
key-goes-back-9598e3 = 按{ $key }回上一步。
# {key} undoes.
key-undoes-a42bd3 = 按{ $key }悔棋。
# {left}, in a circle: the last is next to the first
left-in-a-circle-the-e7faec = { $left }，圍成一圈：最後一枚和第一枚相鄰
# {setting}. Remove
setting-remove-dfadc4 = { $setting }。移除
# … {count} more …
count-more-2421d4 = … 另有{ $count }枚 …
# read by the chosen entry
read-by-the-chosen-entry-7acf38 = 所選格子會用到
# two moves on from the chosen entry
two-moves-on-from-the-675ab2 = 在所選格子的兩步之後
# Take {taken}
take-taken-871707 = 拿{ $taken }

## coinrow-web/src/words.rs

# A move scores
a-move-scores-28c1c6 = 每步的得分
# Anywhere
anywhere-45bdff = 任意位置
# Coins per move
coins-per-move-94cdec = 每次可拿枚數
# Column
column-22c12a = 欄
# Either end
either-end-3f4ea9 = 從兩端拿
# Growing limit
growing-limit-6dd77a = 上限會增加
# Last coin
last-coin-dcbc67 = 搶最後一枚
# Layout
layout-f78842 = 排列方式
# Misère
mis-re-53cfcc = 反常規則
# No review: {why}.
no-review-why-78cf65 = 無法檢討：{ $why }。
# No table: {why}.
no-table-why-e9f866 = 沒有表：{ $why }。
# One end
one-end-e341b3 = 從一端拿
# Second is greedy
second-is-greedy-1632b2 = 後手採取貪心
# costs {cost}; better was {better}
costs-cost-better-was-better-d31cea = 損失{ $cost }；拿{ $better }更好
# loss
loss-e7347b = 必敗
# throws the win away; better was {better}
throws-the-win-away-better-4a97bc = 丟掉了必勝的局面；拿{ $better }更好
# win
win-0bf7cb = 必勝
# {text} is not a seed; give a whole number from 0
text-is-not-a-seed-96a344 = { $text }不是亂數種子；請給從 0 起的整數
# “{label}”
label-43e5d9 = 「{ $label }」

## coinrow/src/words/columns.rs

# * marks the positions that perfect play passes through.
marks-the-positions-that-perfect-b9efff = * 標出雙方都不犯錯時會經過的局面。
# coin
coin-d24d06 = 硬幣
# next coin
next-coin-08e58a = 下一枚

## coinrow/src/words/error.rs

# COINROW_VECTORS is {name}, not a set of instructions
coinrow-vectors-is-name-not-cc926d = COINROW_VECTORS 是{ $name }，不是指令集
# a circle
a-circle-c3e1ec = 圍成一圈
# a circle has no simple table
a-circle-has-no-simple-c760c9 = 圍成一圈時沒有簡單的表
# a circle with takes other than 1
a-circle-with-takes-other-a6d027 = 圍成一圈且每次不只拿 1 枚
# a game
a-game-ca8b41 = 遊戲名稱
# a growing limit
a-growing-limit-3d0f7e = 上限會增加
# a layout
a-layout-7807a4 = 排列方式
# a level
a-level-304531 = 難度
# a list of outcomes
a-list-of-outcomes-555c2d = 列出勝負
# a setting
a-setting-d90744 = 設定項目
# a table of {len} coins is too big to read: the limit is {most} coins
a-table-of-len-coins-a59061 = { $len }枚硬幣的表太大，不適合閱讀：最多{ $most }枚
# a take
a-take-14ac88 = 可拿數量
# a take of 0 would be a pass, which no game allows
a-take-of-would-be-8bf603 = 拿 0 枚等於跳過一輪，任何遊戲都不允許
# a value of {option}
a-value-of-option-f09851 = { $option }可用的值
# a way to grow
a-way-to-grow-195eea = 上限的增加方式
# a way to score
a-way-to-score-b220e2 = 計分方式
# add {setting}
add-setting-cfb677 = 加上{ $setting }
# an encoding
an-encoding-a5c0a8 = 編碼
# an opponent to solve against
an-opponent-to-solve-against-86dbe2 = 可指定的對手
# brackets nest deeper than the limit of {most}
brackets-nest-deeper-than-the-2fd093 = 括號的層數超過{ $most }層的上限
# coin argument {number}
coin-argument-number-408b9d = 第{ $number }個硬幣引數
# cut out the coins' column, which has no limit
cut-out-the-coins-column-2d56f1 = 只取出硬幣那一欄，那樣就沒有上限
# divisors are those of a count, but {game} is played on values
divisors-are-those-of-a-ac541f = 因數是對枚數而言的，但{ $game }用的是價值
# drop it
drop-it-c7de74 = 去掉它
# drop one
drop-one-2656c8 = 去掉其中一個
# give a plain file with {setting}
give-a-plain-file-with-229ff0 = 用{ $setting }給一般的檔案
# give a readable text file
give-a-readable-text-file-bfa11b = 給可以讀取的文字檔案
# give one row
give-one-row-e7d583 = 只給一排
# give one row as one list
give-one-row-as-one-f76bcd = 把一排硬幣寫成一個陣列
# give some coins
give-some-coins-237589 = 給一些硬幣
# give the coins as a list
give-the-coins-as-a-2ebe3b = 把硬幣寫成陣列
# give the moves with {setting}
give-the-moves-with-setting-e0f4b1 = 用{ $setting }給走法
# give the takes with {setting}
give-the-takes-with-setting-b5d84a = 用{ $setting }給每步拿的枚數
# give true or false
give-true-or-false-893371 = 給 true 或 false
# give {setting} N, the number of coins left, from 0 to {size}
give-setting-n-the-number-db999f = 給{ $setting } N，N 是剩下的枚數，從 0 到{ $size }
# give {setting} N,M: the coins left, from 0 to {size}, and the limit, from 1
give-setting-n-m-the-b27203 = 給{ $setting } N,M：N 是剩下的枚數，從 0 到{ $size }；M 是上限，從 1 起
# give {setting} X,Y with X at most Y, and Y at most {last}
give-setting-x-y-with-eaa44a = 給{ $setting } X,Y，其中 X 不大於 Y，Y 不大於{ $last }
# line {line}, column {column}
line-line-column-column-23009a = 第{ $line }行第{ $column }字
# misère play with these takes from anywhere
mis-re-play-with-these-9de6fb = 反常規則下從任意位置拿這些數量
# name auto, plain, counted, lines or cases
name-auto-plain-counted-lines-ff546f = 指定 auto、plain、counted、lines 或 cases
# name double-last or double-max
name-double-last-or-double-c12641 = 指定 double-last 或 double-max
# name easy, medium, perfect or greedy
name-easy-medium-perfect-or-8d3e61 = 指定 easy、medium、perfect 或 greedy
# name greedy
name-greedy-b0b3bf = 指定 greedy
# name one such as utf-8, gbk, big5, shift_jis or windows-1252
name-one-such-as-utf-4f5e9e = 指定 utf-8、gbk、big5、shift_jis、windows-1252 等編碼
# name other takes
name-other-takes-fabe40 = 指定其他可拿數量
# name taken or remaining
name-taken-or-remaining-17d0be = 指定 taken 或 remaining
# name {last_coin} (I), {one_end} (II) or {either_end} (III)
name-last-coin-i-one-1af6d3 = 指定{ $last_coin }（I）、{ $one_end }（II）或{ $either_end }（III）
# name {names}
name-names-ac4699 = 指定{ $names }
# no legal move takes {typed}
no-legal-move-takes-typed-d8020b = 沒有合法的走法能拿{ $typed }
# no period of this take set is proved within the limit of {most} coins
no-period-of-this-take-d6ff75 = 在{ $most }枚的上限內，證明不出這組可拿數量的週期
# no row of coins comes within the limit of {most} lines
no-row-of-coins-comes-71cee4 = 前{ $most }行（上限）裡都沒有硬幣
# one-end keeps a long row in a temporary file, and that failed: {account}
one-end-keeps-a-long-4b3a46 = one-end 要把很長的一排存進暫存檔案，但失敗了：{ $account }
# only {last_coin} with a fixed take set has Grundy values
only-last-coin-with-a-3e8ef4 = 只有可拿數量固定的{ $last_coin }才有 SG 值
# play {either_end}
play-either-end-774d41 = 改玩{ $either_end }
# play {last_coin}
play-last-coin-09298c = 改玩{ $last_coin }
# play {one_end} or {either_end}
play-one-end-or-either-5659f8 = 改玩{ $one_end }或{ $either_end }
# point TMPDIR at a folder with room
point-tmpdir-at-a-folder-1c3017 = 把 TMPDIR 指向空間足夠的資料夾
# powers need a base of 2 or more
powers-need-a-base-of-9e0c95 = powers 的底數至少要是 2
# put the smaller take first
put-the-smaller-take-first-557306 = 把較小的數寫在前面
# raise the limit on memory
raise-the-limit-on-memory-8f7f30 = 調高記憶體的上限
# read it without streaming
read-it-without-streaming-b665f8 = 不要用串流的方式讀取
# reading failed: {account}
reading-failed-account-a572a0 = 讀取失敗：{ $account }
# rows that split have no simple table
rows-that-split-have-no-d5b5f5 = 會分段的排沒有簡單的表
# separate the coins with spaces or commas
separate-the-coins-with-spaces-e84210 = 用空格或逗號隔開硬幣
# set it to {names}
set-it-to-names-574513 = 把它設為{ $names }
# several rows have no simple table
several-rows-have-no-simple-03c7e7 = 多排硬幣沒有簡單的表
# so many coins match that the line has more readings than the limit of {most} at once
so-many-coins-match-that-2feedb = 價值相同的硬幣太多，這串走法的解讀方式超過同時{ $most }種的上限
# solve with {setting} to see that game
solve-with-setting-to-see-d8a827 = 在 solve 加上{ $setting }來看那一局
# solve {setting}
solve-setting-faaeec = 改用 solve { $setting }
# solve {setting} scores every move instead
solve-setting-scores-every-move-04330e = 改用 solve { $setting }評估每一種走法
# takes that are divisors
takes-that-are-divisors-16dfec = 可拿數量為因數
# takes that are primes
takes-that-are-primes-bbfa70 = 可拿數量為質數
# taking from anywhere, where no period is found
taking-from-anywhere-where-no-814da0 = 從任意位置拿且找不到週期
# the file shrank while it was read
the-file-shrank-while-it-ffb0c6 = 檔案在讀取途中變小了
# the game is over and has no legal moves, so end the line before it
the-game-is-over-and-6517bc = 在這一步之前結束這串走法，因為遊戲已經結束
# the game lasts longer than the limit of {most} moves for a playout
the-game-lasts-longer-than-424ed6 = 這一局的步數超過完整過程{ $most }步的上限
# the greedy game lasts longer than the limit of {most} moves
the-greedy-game-lasts-longer-45a42d = 貪心的這一局超過{ $most }步的上限
# the legal moves are {names}
the-legal-moves-are-names-264ce2 = 從合法的走法中選擇：{ $names }
# the legal moves are {names}, and more
the-legal-moves-are-names-fabcdd = 從合法的走法中選擇：{ $names }等
# the only legal move is {only}
the-only-legal-move-is-e19e78 = 改用唯一合法的走法{ $only }
# the range {low}..{high} is empty
the-range-low-high-is-2dd008 = 範圍{ $low }..{ $high }是空的
# the table has no entry {entry}
the-table-has-no-entry-a8968e = 表裡沒有{ $entry }這一格
# the take set is empty
the-take-set-is-empty-b9a8ad = 沒有任何可拿數量
# there are more legal moves than the limit of {most} for scoring them all
there-are-more-legal-moves-c2f6a1 = 合法的走法超過{ $most }種的上限，無法逐一評估
# these rules have no fast method, and the search needs more than its limit of {most} positions
these-rules-have-no-fast-8d6aa6 = 這些規則沒有快速的解法，而搜索需要的局面超過{ $most }個的上限
# this game has more lists, labels and words than the limit of {most}
this-game-has-more-lists-5ec67a = 這一局的陣列、標籤和文字超過{ $most }個的上限
# this game has more rows or records than the limit of {most}
this-game-has-more-rows-4ed02f = 這一局的排數或資料筆數超過{ $most }的上限
# this needs about {most} MB of memory, and the system will not give that much
this-needs-about-most-mb-541fc3 = 這需要大約{ $most } MB 的記憶體，但系統不給這麼多
# this needs more work than the limit of {most} steps
this-needs-more-work-than-6fd99f = 計算量超過{ $most }步的上限
# this row was streamed, and its coins were not kept
this-row-was-streamed-and-9a9717 = 這一排是以串流方式讀取的，沒有保留硬幣
# this table is past the limit of {most} MiB
this-table-is-past-the-aac42f = 這張表格超過{ $most } MiB 的上限
# try again once nothing writes to it
try-again-once-nothing-writes-843cb1 = 等沒有程式寫入它時再試一次
# turn off {setting} to get the best move
turn-off-setting-to-get-7cc95a = 關掉{ $setting }，只求最佳走法
# turn off {setting} to get the best one
turn-off-setting-to-get-b3846a = 關掉{ $setting }，只求最佳的一種
# turn {turn}
turn-turn-9e4739 = 第{ $turn }步
# unset it
unset-it-84331c = 取消它
# use Game::with_counts
use-game-with-counts-85bf0b = 改用 Game::with_counts
# use Game::with_rows
use-game-with-rows-6c5b15 = 改用 Game::with_rows
# use at most that many coins, or smaller takes
use-at-most-that-many-28db73 = 不要超過這個枚數，或縮小可拿數量
# use fewer
use-fewer-ec4616 = 減少硬幣
# use fewer coins or simpler rules
use-fewer-coins-or-simpler-0b5459 = 減少硬幣，或簡化規則
# use fewer coins, fewer rows or a smaller take set
use-fewer-coins-fewer-rows-fe7f18 = 減少硬幣、排數或可拿數量
# use fewer coins, fewer rows or simpler rules
use-fewer-coins-fewer-rows-d8f12e = 減少硬幣或排數，或簡化規則
# with {grow}, {take} gives the opening limit, and {given} is not 1 up to a limit
with-grow-take-gives-the-948fe2 = 使用{ $grow }時，{ $take }是一開始的上限，但{ $given }不是從 1 到某個上限
# with {misere}, Grundy values do not decide this game, so it is searched
with-misere-grundy-values-do-96ebaa = 使用{ $misere }時，SG 值決定不了這一局，所以改用搜索
# write a row as [1,2] and several as [[1,2],[3,4]]
write-a-row-as-and-a6c7af = 把一排寫成 [1,2]，多排寫成 [[1,2],[3,4]]
# write it like 1..3, or any
write-it-like-or-any-a6f540 = 寫成 1..3 這樣，或寫 any
# write it like powers:2
write-it-like-powers-ba451d = 寫成 powers:2 這樣
# write takes of 1 or more, like 1,3,4 or 1..5, or name any, squares, primes, fibonacci, powers:2 or divisors
write-takes-of-or-more-3b4daf = 寫 1 以上的數，例如 1,3,4 或 1..5，或指定 any、squares、primes、fibonacci、powers:2、divisors
# {anywhere} makes each piece of a row a game of its own, and {grow} would tie them together
anywhere-makes-each-piece-of-f0dece = { $anywhere }讓每一段成為獨立的遊戲，{ $grow }卻會把它們綁在一起
# {anywhere} takes coins from the middle of a row, but {game} takes them from an end
anywhere-takes-coins-from-the-62d640 = { $anywhere }是從一排的中間拿，{ $game }卻是從端點拿
# {circle} joins the ends of one row, and there are {rows}
circle-joins-the-ends-of-23914d = { $circle }是把一排的首尾相接，這裡卻有{ $rows }排
# {circle} needs both ends open, and {game} has one
circle-needs-both-ends-open-ad3b7b = { $circle }需要兩端都能拿，{ $game }卻只有一端
# {either_end} against a greedy second
either-end-against-a-greedy-d491c2 = { $either_end }且後手貪心
# {either_end} where a move scores what remains
either-end-where-a-move-e0c267 = { $either_end }且以剩下的硬幣計分
# {either_end} with a growing limit has no simple table
either-end-with-a-growing-7a14d3 = 上限會增加的{ $either_end }沒有簡單的表
# {either_end} with takes other than 1
either-end-with-takes-other-7138a7 = { $either_end }且每次不只拿 1 枚
# {game} needs the coins' values, not counts
game-needs-the-coins-values-bb81a1 = { $game }需要硬幣的價值，不是枚數
# {last_coin} has no margins
last-coin-has-no-margins-94b815 = { $last_coin }沒有分差
# {last_coin} has no values for {option}
last-coin-has-no-values-aaf65c = { $last_coin }沒有價值可供{ $option }使用
# {last_coin} needs counts, not values
last-coin-needs-counts-not-ea895c = { $last_coin }需要枚數，不是價值
# {len} coins are past the limit of {most} for {job}
len-coins-are-past-the-32bc51 = { $job }時最多{ $most }枚，{ $len }枚超過了上限
# {misere} is about who moves last, but {game} is won by the larger total
misere-is-about-who-moves-67915d = { $misere }看的是誰走最後一步，{ $game }卻是總分高者勝
# {option} fixes second's moves, but reviews and tables are of perfect play by both
option-fixes-second-s-moves-27e6ad = { $option }固定了後手的走法，但檢討和表都假設雙方不犯錯
# {option} is about what coins are worth, and in {last_coin} they have no values
option-is-about-what-coins-0341cf = { $option }和硬幣的價值有關，但{ $last_coin }的硬幣沒有價值
# {score} counts what is left of a row with two ends, and {circle} joins them
score-counts-what-is-left-5282dc = { $score }算的是有兩端的一排還剩多少，{ $circle }卻把兩端接起來了
# {score} counts what is left of one row, and there are {rows}
score-counts-what-is-left-e9c055 = { $score }算的是一排還剩多少，這裡卻有{ $rows }排
# {start} is longer than the limit of {most} characters for one token
start-is-longer-than-the-09827c = { $start }超過單一詞{ $most }個字元的上限
# {text} is not {what}
text-is-not-what-5f1e9c = { $text }不是{ $what }
# {typed} does not say where to take from
typed-does-not-say-where-1b5748 = { $typed }沒有說明從哪裡拿
# {typed} does not say which row
typed-does-not-say-which-d1a1a5 = { $typed }沒有說明是哪一排
# {typed} is not a legal move
typed-is-not-a-legal-831ba0 = { $typed }不是合法的走法
# {typed} is not a move
typed-is-not-a-move-56d06b = { $typed }不是走法
# {typed} names no coin (coins count from 1)
typed-names-no-coin-coins-add418 = { $typed }指的硬幣不存在（硬幣從 1 起算）
# {typed} names no row (rows count from 1)
typed-names-no-row-rows-e89213 = { $typed }指的排不存在（排從 1 起算）

## coinrow/src/words/grundy.rs

# The player to move loses if the xor of the rows' values is 0, and wins otherwise.
the-player-to-move-loses-be52ce = 各排 SG 值的 xor 為 0 時，當前玩家必敗，否則必勝。
# a circle of {coins}: the least that is not g[{count}-k] for any legal take k is {value}
a-circle-of-coins-the-4a5abf = 圍成一圈的{ $coins }：不等於任何 g[{ $count }-k]（k 為可拿數量）的最小值是{ $value }
# row {row}, {coins}: g[{count}] = {value}
row-row-coins-g-count-bdcb70 = 第{ $row }排，{ $coins }：g[{ $count }] = { $value }
# But as the last move loses here, it is the other way round once no value is above 1.
but-as-the-last-move-be6c03 = 但這裡是走最後一步的人輸，所以當所有的值都不超過 1 時，勝負正好相反。
# To win, take {coins}. Its value goes from {own} to {left}, and the xor to {xor}.
to-win-take-coins-its-0fa6bb = 要獲勝，就拿{ $coins }。這一排的值從{ $own }變成{ $left }，xor 變成{ $xor }。
# g[n] = the least of 0, 1, 2, … that is not g[a] xor g[b] for any move that leaves a coins on its left and b on its right
g-n-the-least-of-582c00 = g[n] = 0, 1, 2, ... 之中，不等於任何 g[a] xor g[b] 的最小值（某一步在左邊留下 a 枚、右邊留下 b 枚）
# g[n] = the least of 0, 1, 2, … that is not g[n-k] for any legal take k
g-n-the-least-of-163b9b = g[n] = 0, 1, 2, ... 之中，不等於任何 g[n-k] 的最小值（k 為可拿數量）
# g[n]: the Grundy value of a row of n coins.
g-n-the-grundy-value-f5316a = g[n]：一排 n 枚硬幣的 SG 值（Grundy 值）。

## coinrow/src/words/input.rs

# "{found}" does not close "{open}"
found-does-not-close-open-35ddbe = "{ $found }" 和 "{ $open }" 不成對
# "{separator}{separator}" has no coin between its separators
separator-separator-has-no-coin-88ff9c = "{ $separator }{ $separator }" 的分隔符號之間沒有硬幣
# a coin stands beside a row
a-coin-stands-beside-a-25de74 = 有一枚硬幣落在整排之外
# a number in round brackets may be negative, or no coin at all
a-number-in-round-brackets-de7c6c = 小括號裡的數字可能是負數，也可能根本不是硬幣
# a quote that opens on this line makes one cell of it and the numbers below
a-quote-that-opens-on-f455c6 = 這一行的引號沒有結束，把它和下面的數字併成了一個儲存格
# a semicolon in brackets may repeat a coin, or part two
a-semicolon-in-brackets-may-e2243e = 括號裡的分號可能表示重複一枚硬幣，也可能是隔開兩枚
# a space
a-space-5328d4 = 空格
# a tab
a-tab-919834 = Tab
# a very long list shares its game with another
a-very-long-list-shares-854a30 = 一個很長的陣列和另一個陣列同屬一局
# call these value if they are the coins
call-these-value-if-they-8ebda5 = 把它們改稱 value（如果它們就是硬幣）
# check that no coin is missing, and remove the numbering
check-that-no-coin-is-c02f2b = 確認沒有漏掉硬幣，再去掉編號
# check that no coins are cut off, and add "{close}"
check-that-no-coins-are-bb4cd5 = 確認硬幣沒有被截斷，再補上 "{ $close }"
# check the text
check-the-text-f35f71 = 檢查文字
# close the quote, or remove it
close-the-quote-or-remove-fb94dc = 補上引號，或把它去掉
# correct the count
correct-the-count-b4e0c1 = 更正枚數
# correct the counts
correct-the-counts-a7d143 = 更正這些數量
# correct the size, or leave it out
correct-the-size-or-leave-b859e4 = 更正大小，或省略它
# drop the brackets, and write a negative coin with a minus sign
drop-the-brackets-and-write-9b52f3 = 去掉括號，負的硬幣用負號表示
# drop {setting}
drop-setting-40003e = 去掉{ $setting }
# end it with */
end-it-with-72ed47 = 用 */ 結束它
# fill in the coin
fill-in-the-coin-428976 = 補上硬幣
# fill it in
fill-it-in-e9e64f = 把它填上
# give one, or [[1,2],[3,4]] for one game of several rows
give-one-or-for-one-7bc6c3 = 只給一局，若是一局多排則寫成 [[1,2],[3,4]]
# give some, such as 3 2 10 4, or [] for the empty row
give-some-such-as-or-adde9a = 給一些硬幣，例如 3 2 10 4，空的一排則寫 []
# give the coins alone
give-the-coins-alone-e29ce0 = 只給硬幣
# give the coins alone, like 3 2 10 4
give-the-coins-alone-like-28010c = 只給硬幣，例如 3 2 10 4
# give the coins themselves, like [3, 2, 10, 4]
give-the-coins-themselves-like-081ca5 = 直接給硬幣，例如 [3, 2, 10, 4]
# give the coins' values
give-the-coins-values-8792fa = 給硬幣的價值
# give the coins' values too
give-the-coins-values-too-6c62c2 = 也給出硬幣的價值
# give {setting} one of {columns}
give-setting-one-of-columns-4cdd17 = 用{ $setting }從{ $columns }中指定一欄
# head the coins' column with a word such as value, and put a blank line after a title
head-the-coins-column-with-ebed72 = 用 value 之類的詞當硬幣那一欄的欄名，並在標題之後空一行
# keep one table, with one header
keep-one-table-with-one-dc208d = 只留一張表格、一行表頭
# keep only the one that holds the coins
keep-only-the-one-that-fe54ad = 只留下放硬幣的那一欄
# leave out {setting}, for {result}
leave-out-setting-for-result-9a380f = 去掉{ $setting }，讀成{ $result }
# move it inside or remove it
move-it-inside-or-remove-6dc3ff = 把它移進去或刪掉
# name it as the other coins are named
name-it-as-the-other-23f120 = 照其他硬幣的方式為它命名
# name the encoding with {setting} (it is not UTF-8, and was guessed to be {guess})
name-the-encoding-with-setting-e2520c = 用{ $setting }指定編碼（它不是 UTF-8，目前猜測是{ $guess }）
# no unit
no-unit-1c3c38 = 沒有單位
# none
none-ada7af = 無
# numbers stand under several labels: {quoted}
numbers-stand-under-several-labels-8863dc = 數字分屬好幾個標籤：{ $quoted }
# put # before a comment
put-before-a-comment-bc90dd = 在註解前加上 #
# put a blank line after a title
put-a-blank-line-after-c9da37 = 在標題之後空一行
# put brackets round every row, like [[1],[2,3]]
put-brackets-round-every-row-124b6e = 每一排都加上括號，例如 [[1],[2,3]]
# put each row in brackets
put-each-row-in-brackets-8111a4 = 每一排各加上括號
# put quotes round a cell that holds the delimiter
put-quotes-round-a-cell-721b89 = 為含有分隔符號的儲存格加上引號
# put the coins in brackets
put-the-coins-in-brackets-95bc2c = 為硬幣加上括號
# remove it
remove-it-e0c816 = 刪掉它
# remove it, and let a minus sign touch its number
remove-it-and-let-a-adc83b = 刪掉它，負號則要緊貼著數字
# remove one of them
remove-one-of-them-8ba24b = 刪掉其中一個
# remove that line
remove-that-line-f6a1de = 刪掉那一行
# remove the dot if it groups thousands, and otherwise add a 0 at the end
remove-the-dot-if-it-9c3e36 = 刪掉這個點（如果它是千分位），否則在最後補一個 0
# remove the separators from such a number
remove-the-separators-from-such-dc18b3 = 去掉這種數字裡的分隔符號
# remove those that are not coins
remove-those-that-are-not-d6c2b8 = 刪掉不是硬幣的那些
# round it
round-it-84d57e = 先四捨五入
# round the coins
round-the-coins-1c4451 = 先把硬幣四捨五入
# save it as CSV or plain text, in UTF-8
save-it-as-csv-or-df9907 = 存成 UTF-8 的 CSV 或純文字
# scaled by the game's {places} decimal places, a coin is past the limit of {most}
scaled-by-the-game-s-d6fbe9 = 依這一局的{ $places }位小數放大後，有硬幣超過{ $most }的上限
# see whether {setting} helps (the text is too long to try)
see-whether-setting-helps-the-7c53c3 = 試試{ $setting }是否有用（文字太長，沒有先試）
# start each game with its count
start-each-game-with-its-a67c19 = 在每一局開頭寫上枚數
# the array's size is {size}, and {listed} values are listed
the-array-s-size-is-65b64a = 陣列的大小是{ $size }，卻列出了{ $listed }個值
# the cell for a coin is empty here
the-cell-for-a-coin-42e3f8 = 這裡放硬幣的儲存格是空的
# the coins have mixed units, {known} and {new}
the-coins-have-mixed-units-ca7e1b = 硬幣的單位不一致：{ $known }和{ $new }
# the header comes a second time here
the-header-comes-a-second-347507 = 表頭在這裡又出現了一次
# the mark that starts this line may be a bullet, a line's number, or part of the coins
the-mark-that-starts-this-78bd7f = 這一行開頭的記號可能是項目符號、行號，也可能是硬幣的一部分
# the only numbers are called {label}, which is not what coins are called
the-only-numbers-are-called-ee0b53 = 僅有的數字叫做{ $label }，不像是硬幣的名稱
# the record {name} may be a result, such as a total or an answer, and no coin
the-record-name-may-be-0cc7bc = { $name }這筆資料可能是合計或答案之類的結果，而不是硬幣
# the table has more than one column {name}
the-table-has-more-than-e0d37c = 表格裡不只一欄叫做{ $name }
# the table has no column {name}
the-table-has-no-column-45b7c6 = 表格裡沒有{ $name }這一欄
# the words above these numbers may be a title, or may say that they are different things
the-words-above-these-numbers-0bf53b = 這些數字上方的文字可能是標題，也可能表示它們是不同的東西
# there are no coins
there-are-no-coins-1fda63 = 沒有硬幣
# there are several games here
there-are-several-games-here-7a7a5c = 這裡有好幾局
# these numbers may be more coins, another row or another game
these-numbers-may-be-more-66fb7a = 這些數字可能是更多硬幣、另一排，或另一局
# these numbers may go on with the row before them, or be another game
these-numbers-may-go-on-038aca = 這些數字可能接續前一排，也可能是另一局
# this "{open}" is never closed
this-open-is-never-closed-b42f68 = 這個 "{ $open }" 沒有結束
# this comment is never closed
this-comment-is-never-closed-0b6ea4 = 這段註解沒有結束
# this follows the last of the {promised} games that were promised
this-follows-the-last-of-c72380 = 前面說有{ $promised }局，最後一局之後卻還有這些內容
# this heading stands under a column, where more coins may follow it
this-heading-stands-under-a-a455f4 = 這個標題在一欄數字的下方，後面可能還有硬幣
# this is neither a row of coins nor a label for one
this-is-neither-a-row-9a8e43 = 這既不是一排硬幣，也不是硬幣的標籤
# this is not text, but a spreadsheet, an archive or another binary file
this-is-not-text-but-6fe0d1 = 這不是文字，而是試算表、壓縮檔或其他二進位檔案
# this line has more cells than the others
this-line-has-more-cells-c3dcf4 = 這一行的儲存格比其他行多
# this line is numbered {found}, where {expected} should come
this-line-is-numbered-found-f48697 = 這一行的編號是{ $found }，但應該是{ $expected }
# this line may be a title, or may hold the first coin
this-line-may-be-a-ec4820 = 這一行可能是標題，也可能含有第一枚硬幣
# this line promises {promised} coins and 0 follow
this-line-promises-promised-coins-31be15 = 這一行說有{ $promised }枚硬幣，後面卻一枚也沒有
# this line promises {promised} coins and 1 follows
this-line-promises-promised-coins-52c47f = 這一行說有{ $promised }枚硬幣，後面卻只有 1 枚
# this line promises {promised} coins and more follow
this-line-promises-promised-coins-cf975a = 這一行說有{ $promised }枚硬幣，後面卻更多
# this line promises {promised} coins and {found} follow
this-line-promises-promised-coins-7d5d2d = 這一行說有{ $promised }枚硬幣，後面卻有{ $found }枚
# this line promises {promised} games, and the text ends after {found}
this-line-promises-promised-games-b7986b = 這一行說有{ $promised }局，文字卻在{ $found }局之後就結束了
# this list of rows stands inside or beside another
this-list-of-rows-stands-7a36c1 = 這個多排的陣列在另一個的裡面或旁邊
# this may be one coin with a comma in it, or several coins
this-may-be-one-coin-8a8e3e = 這可能是帶有逗號的一枚硬幣，也可能是好幾枚
# this number may be a coin, or part of a heading
this-number-may-be-a-b15ff6 = 這個數字可能是硬幣，也可能是標題的一部分
# this record follows the total or the remark on line {end}
this-record-follows-the-total-8aab42 = 這筆資料出現在第{ $end }行的合計或備註之後
# this record has no name, so it may be a total and no coin
this-record-has-no-name-5e0c84 = 這筆資料沒有名稱，可能是合計而不是硬幣
# this {number} stands outside the row
this-number-stands-outside-the-6dca0f = 這個{ $number }落在整排之外
# use fewer coins
use-fewer-coins-4a95d1 = 減少硬幣
# use fewer places or smaller values
use-fewer-places-or-smaller-1a5c77 = 減少小數位數，或縮小數值
# use one separator throughout, and remove any number that is no coin
use-one-separator-throughout-and-2c7069 = 從頭到尾使用同一種分隔符號，並刪掉不是硬幣的數字
# use smaller values
use-smaller-values-1f7837 = 縮小數值
# use {setting} for {result}
use-setting-for-result-544ce0 = 用{ $setting }讀成{ $result }
# write "{close}"
write-close-194049 = 改寫成 "{ $close }"
# write a count without commas or spaces, and several rows in brackets
write-a-count-without-commas-bd1437 = 寫枚數時不要加逗號或空格，多排則加上括號
# write decimals with a point, and put the same gap between all the coins
write-decimals-with-a-point-94a269 = 用小數點寫小數，並在所有硬幣之間使用相同的間隔
# write each coin in full, like 3, -5 or 0.25, and end a label with a colon
write-each-coin-in-full-972c39 = 完整寫出每枚硬幣，例如 3、-5、0.25，標籤則以冒號結尾
# write it with a decimal point, or without the comma
write-it-with-a-decimal-ddc902 = 改用小數點，或去掉逗號
# write one coin without a comma, and several in brackets
write-one-coin-without-a-e229d5 = 去掉一枚硬幣裡的逗號，多枚則加上括號
# write one game as [[1,2],[3,4]], and each game on its own line
write-one-game-as-and-79b81f = 把一局寫成 [[1,2],[3,4]]，多局則每行一局
# write out every coin, with commas between them
write-out-every-coin-with-bb5393 = 寫出每一枚硬幣，以逗號隔開
# write several rows in outer brackets, like [[1,2],[3,4]], or one row as one list
write-several-rows-in-outer-2658c8 = 為多排加上外層括號，例如 [[1,2],[3,4]]，一排則寫成一個陣列
# write the coin alone, like the others
write-the-coin-alone-like-b758a5 = 和其他硬幣一樣，只寫數字
# write the rows like 3 4 5
write-the-rows-like-22158a = 把各排寫成 3 4 5 這樣
# write them all in one unit
write-them-all-in-one-7d6a51 = 全部使用同一種單位
# {count} of the table's columns may hold the coins: {columns}
count-of-the-table-s-fb1d70 = 表格裡有{ $count }欄可能是硬幣：{ $columns }
# {games} games, the first [{first}]
games-games-the-first-first-0488d6 = { $games }局，第一局是 [{ $first }]
# {game} takes one count for each row, not lists
game-takes-one-count-for-f648b7 = { $game }的每一排是一個枚數，不是陣列
# {label} is one count, and several numbers follow it
label-is-one-count-and-5e91c6 = { $label }是一個枚數，後面卻有好幾個數字
# {last_coin} takes whole numbers from 0; for values, play {one_end} or {either_end}
last-coin-takes-whole-numbers-b9e4ac = 給{ $last_coin }從 0 起的整數；若這些是價值，則改玩{ $one_end }或{ $either_end }
# {name} is code that may make or change the coins, and nothing is run
name-is-code-that-may-5ed9ef = { $name }是可能產生或改變硬幣的程式碼，而這裡不會執行任何程式碼
# {new} parts these numbers, and {known} those before them
new-parts-these-numbers-and-854e15 = 這些數字用{ $new }隔開，前面的卻用{ $known }
# {number} is not a count of coins
number-is-not-a-count-2d0ced = { $number }不是硬幣的枚數
# {option} names {wanted}, but this is no table and the coins have no such label
option-names-wanted-but-this-bb78ac = { $option }指定了{ $wanted }，但這不是表格，硬幣也沒有這個標籤
# {places} decimal places are past the limit of {most}
places-decimal-places-are-past-bc882f = { $places }位小數超過{ $most }位的上限
# {text} has more decimal places than the limit of {most}
text-has-more-decimal-places-325662 = { $text }的小數超過{ $most }位的上限
# {text} is not a count of coins
text-is-not-a-count-4598d6 = { $text }不是硬幣的枚數
# {text} is not a number
text-is-not-a-number-f5f64a = { $text }不是數字
# {text} is past the limit for a coin, {least} to {most}
text-is-past-the-limit-e33585 = { $text }超出硬幣價值的範圍，也就是{ $least }到{ $most }
# {text} is past the limit for a count, {most}
text-is-past-the-limit-663634 = { $text }超過枚數的上限{ $most }
# {text} may be one number with a decimal comma, or two coins
text-may-be-one-number-636257 = { $text }可能是以逗號當小數點的一個數，也可能是兩枚硬幣
# {text} may be one number with thousands separators, or several coins
text-may-be-one-number-856d1c = { $text }可能是帶有千分位的一個數，也可能是好幾枚硬幣
# {text} may have a decimal comma or a thousands separator
text-may-have-a-decimal-cda742 = { $text }裡的逗號可能是小數點，也可能是千分位
# {text} may have a decimal point or a thousands separator
text-may-have-a-decimal-d90f1c = { $text }裡的點可能是小數點，也可能是千分位

## coinrow/src/words/mod.rs

# 1 coin
coin-3babd2 = 1 枚
# Circle
circle-812746 = 圍成一圈
# Row: empty (0 coins)
row-empty-coins-95a55a = 硬幣：無（0 枚）
# Rows: {counts} ({rows} rows)
rows-counts-rows-rows-044686 = 各排枚數：{ $counts }（{ $rows }排）
# Rows: {listed} ({rows} rows, {count})
rows-listed-rows-rows-count-cd7f9e = 各排硬幣：{ $listed }（{ $rows }排，共{ $count }）
# a draw
a-draw-c70174 = 平手
# a draw, {total} to {total}
a-draw-total-to-total-a3d2e0 = 平手，{ $total }比{ $total }
# first
first-4881d8 = 先手
# it is {result}
it-is-result-c36354 = { $result }
# second
second-abf8d4 = 後手
# the {coin}
the-coin-95006b = { $coin }
# the {result}
the-result-d16e96 = { $result }
# {coins} at coin {place}
coins-at-coin-place-ab58a4 = 第{ $place }枚起的{ $coins }
# {coins} from row {row}
coins-from-row-row-2e7832 = 第{ $row }排的{ $coins }
# {coins} of row {row}
coins-of-row-row-5c1644 = 第{ $row }排{ $coins }
# {coins} on the left
coins-on-the-left-17e4d0 = 左端的{ $coins }
# {coins} on the right
coins-on-the-right-4081bf = 右端的{ $coins }
# {count} coins
count-coins-343aef = { $count }枚
# {count} worth {sum}
count-worth-sum-2bb68c = { $count }（共{ $sum }分）
# {shape}: {coins} ({count})
shape-coins-count-bd3efb = { $shape }：{ $coins }（{ $count }）
# {winner} player wins
winner-player-wins-6c0398 = { $winner }獲勝
# {winner} player wins, {more} to {less}
winner-player-wins-more-to-07f3a2 = { $winner }獲勝，{ $more }比{ $less }
# {winner} wins
winner-wins-33b629 = { $winner }必勝
# {winner} wins by {margin}
winner-wins-by-margin-dd2ce6 = { $winner }贏{ $margin }分

## coinrow/src/words/note.rs

# Grundy values
grundy-values-e4453d = SG 值
# at turn {turn} both {chosen} and {other} take that value, and the choice matters: it was read as {chosen}
at-turn-turn-both-chosen-aadab6 = 第{ $turn }步的{ $chosen }和{ $other }都能拿到這個價值，而且結果不同：這裡當成{ $chosen }
# fibonacci has no period: the losing counts never end, and any period divides some Fibonacci number, a take that would lead from one of them to another
fibonacci-has-no-period-the-886888 = fibonacci 沒有週期：必敗的枚數有無限多個，而任何週期都能整除某個費氏數，拿走這個數就會從一個必敗局面走到另一個
# for one number, leave out the commas
for-one-number-leave-out-ca2745 = 去掉逗號（如果這是一個數）
# give the moves with {setting} if you meant {other}
give-the-moves-with-setting-a9b7fc = 用{ $setting }給走法（如果你指的是{ $other }）
# if the dot groups thousands, remove it
if-the-dot-groups-thousands-4c5618 = 刪掉這個點（如果它是千分位）
# losing counts
losing-counts-07f6b9 = 必敗的枚數
# no period of the {what} is proved within the limit of {most} coins, or the limit on work
no-period-of-the-what-d64930 = 在{ $most }枚的上限或計算量的上限內，證明不出{ $what }的週期
# outcomes
outcomes-aa1783 = 勝負
# remove it if it is their total
remove-it-if-it-is-ecaf99 = 刪掉它（如果它是合計）
# squares has no period: the losing counts never end, and with a period p, a take of p × p would lead from one of them to another
squares-has-no-period-the-6b8079 = squares 沒有週期：必敗的枚數有無限多個，若週期是 p，拿走 p × p 枚就會從一個必敗局面走到另一個
# the Grundy values do not repeat: a row of n coins has the value n
the-grundy-values-do-not-4823d0 = SG 值不會循環：一排 n 枚硬幣的值就是 n
# the Grundy values do not repeat: a row's value is the number of times that 2 divides its count
the-grundy-values-do-not-0f08ee = SG 值不會循環：一排的值是它的枚數能被 2 整除的次數
# the count of 0 on line {line} ends the input, and what follows it was not read
the-count-of-on-line-fd4354 = 第{ $line }行的枚數 0 表示輸入結束，後面的內容沒有讀取
# the first number, {count}, was read as a coin, but it may be the count of the rest
the-first-number-count-was-c5c95a = 第一個數{ $count }被當成硬幣，但它也可能是後面硬幣的枚數
# the first number, {count}, was read as a row, but it may be the count of the rest
the-first-number-count-was-52cdd9 = 第一個數{ $count }被當成一排，但它也可能是後面數字的個數
# the last coin, the {number} on line {line}, is the sum of those before it
the-last-coin-the-number-9b687a = 最後一枚硬幣，也就是第{ $line }行的{ $number }，正好是前面各枚的總和
# the proof of a period needs a largest take, and {take} has none
the-proof-of-a-period-6036af = 證明週期需要可拿數量有最大值，但{ $take }沒有
# the {what} are not listed: there are more than the limit of {most}
the-what-are-not-listed-a51aad = { $what }超過{ $most }個的上限，所以沒有列出
# use {setting} if it counts games
use-setting-if-it-counts-f29482 = 用{ $setting }表示它是局數
# use {setting} if it counts rows
use-setting-if-it-counts-bd98bd = 用{ $setting }表示它是排數
# use {setting} if it is
use-setting-if-it-is-807c67 = 用{ $setting }表示它是枚數
# use {setting} to silence this note
use-setting-to-silence-this-941df7 = 用{ $setting }關掉這則提醒
# where moves split rows, no way is known to prove a period of misère play
where-moves-split-rows-no-9fb9f9 = 走法會把一排分段時，目前沒有方法能證明反常規則的週期
# {text} on line {line} was read as {number}
text-on-line-line-was-e6daa2 = 第{ $line }行的{ $text }被讀成{ $number }
# {text} was read as several numbers
text-was-read-as-several-a13287 = { $text }被讀成好幾個數

## coinrow/src/words/period.rs

# No repeating pattern of wins and losses could be proved.
no-repeating-pattern-of-wins-b8edb6 = 證明不出勝負有循環的規律。
# The Grundy values, which decide games of several rows, start {start}, and then {rule}: {cycle}.
the-grundy-values-which-decide-8610c3 = SG 值決定多排時的勝負，它的開頭是{ $start }，之後{ $rule }：{ $cycle }。
# The Grundy values, which decide games of several rows, {rule}.
the-grundy-values-which-decide-0980b7 = SG 值決定多排時的勝負，它{ $rule }。
# The Grundy values, which decide games of several rows, {rule}: {cycle}.
the-grundy-values-which-decide-2e4c3a = SG 值決定多排時的勝負，它{ $rule }：{ $cycle }。
# The wins and losses never settle into a repeating pattern.
the-wins-and-losses-never-b6f5c0 = 勝負永遠不會形成循環的規律。
# The wins and losses repeat every {period} coins from n = {preperiod}.
the-wins-and-losses-repeat-5c496f = 從 n = { $preperiod }起，勝負每{ $period }枚循環一次。
# With n coins, the first player loses when {when}, and wins otherwise.
with-n-coins-the-first-85930a = 有 n 枚硬幣時，若{ $when }，先手必敗，否則必勝。
# n is at least {preperiod} and {rule}
n-is-at-least-preperiod-4f920b = n 至少為{ $preperiod }且{ $rule }
# n is {counts}
n-is-counts-210150 = n 為{ $counts }
# n is {counts}, or when n is at least {preperiod} and {rule}
n-is-counts-or-when-036612 = n 為{ $counts }，或 n 至少為{ $preperiod }且{ $rule }
# n mod {period} is {counts}
n-mod-period-is-counts-de7e1d = n mod { $period }為{ $counts }
# one of {count} values ({names}, …; --json lists them all)
one-of-count-values-names-7ed2fe = { $count }個值之一（{ $names }等；--json 會全部列出）
# repeat every {coins} from n = {preperiod}
repeat-every-coins-from-n-b583f0 = 從 n = { $preperiod }起每{ $coins }循環一次
# {first} to {last}
first-to-last-65d83c = { $first }到{ $last }

## coinrow/src/words/punctuation.rs

# {clauses}, {clause}
clauses-clause-5668cd = { $clauses }，{ $clause }
# {items} and {last}
items-and-last-93d589 = { $items }和{ $last }
# {items} or {last}
items-or-last-21927e = { $items }或{ $last }
# {items}, {item}
items-item-9ae074 = { $items }、{ $item }
# {label}:
label-f8dc42 = { $label }：
# {label}: {text}
label-text-d4ef75 = { $label }：{ $text }
# {sentences} {sentence}
sentences-sentence-a0a354 = { $sentences }{ $sentence }
# {sentence}.
sentence-d81327 = { $sentence }。

## coinrow/src/words/reading.rs

# Row
row-a698b5 = 硬幣

## coinrow/src/words/review.rs

# Best play from there: {moves}
best-play-from-there-moves-cd4f39 = 之後的最佳走法：{ $moves }
# Better: take {coins} (move {notation}).
better-take-coins-move-notation-62e49c = 更好的走法：拿{ $coins }（記作{ $notation }）。
# Moves: {moves}
moves-moves-6d9f3d = 過程：{ $moves }
# The rest, played perfectly: {moves}
the-rest-played-perfectly-moves-4234bc = 之後雙方都不犯錯：{ $moves }
# Then {result}, and the {other} can do no better.
then-result-and-the-other-f0f5c5 = 結果是{ $result }，{ $other }怎麼走都不會更好。
# Then {result}.
then-result-32ea1e = 結果是{ $result }。
# But only because the {player} player makes a mistake at turn {turn}.
but-only-because-the-player-053cd1 = 但這只是因為{ $player }在第{ $turn }步失誤了。
# If both play perfectly, {perfect}.
if-both-play-perfectly-perfect-4d6216 = 如果雙方都不犯錯，{ $perfect }。
# No mistakes: neither player could have done better.
no-mistakes-neither-player-could-a7fec9 = 沒有失誤：雙方都不可能走得更好。
# Played this way, {reached}.
played-this-way-reached-e14cfa = 照這樣走，{ $reached }。
# There are {count} mistakes on the way.
there-are-count-mistakes-on-e12313 = 過程中有{ $count }次失誤。
# There are {unlisted} more mistakes
there-are-unlisted-more-mistakes-32b3df = 另有{ $unlisted }次失誤
# There is 1 mistake on the way.
there-is-mistake-on-the-9e22a9 = 過程中有 1 次失誤。
# Turn {turn}: the {player} player took {coins}, which turns {before} into {after}.
turn-turn-the-player-player-52b428 = 第{ $turn }步：{ $player }拿了{ $coins }，結果從{ $before }變成{ $after }。
# a loss
a-loss-7fbab0 = 必敗
# a loss by {margin}
a-loss-by-margin-f24bd5 = 輸{ $margin }分
# a win
a-win-e0f66b = 必勝
# a win by {margin}
a-win-by-margin-1a6abf = 贏{ $margin }分
# {player} takes {coins}
player-takes-coins-bb34ba = { $player }拿{ $coins }
# {player} {coins}
player-coins-159362 = { $player }拿{ $coins }
# {setting} lists them all
setting-lists-them-all-6f2e41 = 用{ $setting }列出全部

## coinrow/src/words/rules.rs

# Second always takes the move worth most.
second-always-takes-the-move-559143 = 後手總是選眼前價值最高的走法。
# Take {coins}
take-coins-ec61fd = 每次拿{ $coins }
# Take {coins} from anywhere in a row
take-coins-from-anywhere-in-e2e386 = 每次從某一排的任意位置拿{ $coins }
# Take {coins} from anywhere in the circle
take-coins-from-anywhere-in-45a311 = 每次從圈上的任意位置拿{ $coins }
# Take {coins} from anywhere in the circle, and after that from either end
take-coins-from-anywhere-in-635467 = 第一步從圈上的任意位置拿{ $coins }，之後從任一端拿
# Take {coins} from either end
take-coins-from-either-end-a35619 = 每次從任一端拿{ $coins }
# Take {coins} from the left
take-coins-from-the-left-b17ee6 = 每次從左端拿{ $coins }
# Take {coins}, side by side, from anywhere in a row
take-coins-side-by-side-fc2eb7 = 每次從某一排的任意位置拿相鄰的{ $coins }
# Take {coins}, side by side, from anywhere in the circle
take-coins-side-by-side-f72e48 = 每次從圈上的任意位置拿相鄰的{ $coins }
# a Fibonacci number of coins
a-fibonacci-number-of-coins-4fd229 = 若干枚（枚數須為費氏數）
# a given number of coins
a-given-number-of-coins-231100 = 指定的枚數
# a number of coins that divides the row's count and is below it
a-number-of-coins-that-480b56 = 若干枚（枚數須整除且小於該排的枚數）
# a number of coins that is a power of {base}, 1 included
a-number-of-coins-that-b3877b = 若干枚（枚數須為{ $base }的次方，包含 1）
# a prime number of coins
a-prime-number-of-coins-72abe3 = 若干枚（枚數須為質數）
# a square number of coins
a-square-number-of-coins-3c3ff3 = 若干枚（枚數須為平方數）
# any number of coins
any-number-of-coins-e04892 = 任意枚數
# one coin
one-coin-4ed96b = 1 枚
# {taking}, and later as many, or up to twice the largest take so far
taking-and-later-as-many-ff0ef2 = { $taking }，之後上限不會下降，最多可拿目前拿過最多枚數的兩倍
# {taking}, and later up to twice the last take
taking-and-later-up-to-279727 = { $taking }，之後最多可拿上一步枚數的兩倍
# {taking}; a move scores the coins left after it, and the larger total wins.
taking-a-move-scores-the-1c9b97 = { $taking }；每步的得分是剩下的硬幣，總分高者勝。
# {taking}; the larger total wins.
taking-the-larger-total-wins-fb0ef4 = { $taking }；總分高者勝。
# {taking}; whoever moves last loses.
taking-whoever-moves-last-loses-c6fec1 = { $taking }；走最後一步的人輸。
# {taking}; whoever moves last wins.
taking-whoever-moves-last-wins-6238e1 = { $taking }；走最後一步的人贏。

## coinrow/src/words/table.rs

# The other {count} moves are no better.
the-other-count-moves-are-3dda06 = 其他{ $count }種走法都不會更好。
# There is no legal move.
there-is-no-legal-move-03fc80 = 沒有合法的走法。
# A limit above n is the same as n.
a-limit-above-n-is-737ccc = 上限大於 n 時，等同於 n。
# best
best-9c7f88 = 最佳
# coins left + own share of the rest, for the move with the best margin
coins-left-own-share-of-0684bc = 剩下的硬幣 + 之後自己的得分（取分差最大的走法）
# coins taken + own share of the rest, for the move with the best margin
coins-taken-own-share-of-38a2c2 = 拿走的硬幣 + 之後自己的得分（取分差最大的走法）
# margin
margin-d7713c = 分差
# no
no-62366f = 必敗
# on coins x to y
on-coins-x-to-y-ec2281 = 剩下第 x 到第 y 枚時
# rest {shared}
rest-shared-6665fd = 其餘{ $shared }
# take {take}: {entry} = false, so this wins
take-take-entry-false-so-eb78dc = 拿{ $take }枚：{ $entry } = false，所以這一步會贏
# take {take}: {entry} = true, so this loses
take-take-entry-true-so-02140c = 拿{ $take }枚：{ $entry } = true，所以這一步會輸
# take {values} on the left
take-values-on-the-left-d74215 = 拿左端的{ $values }
# take {values} on the right
take-values-on-the-right-493eff = 拿右端的{ $values }
# the coins {coins}
the-coins-coins-e11637 = { $coins }
# total
total-04d092 = 總分
# win[n]: does the player to move win with n coins? With no legal move, {answer}.
win-n-does-the-player-2ac3e2 = win[n]：剩 n 枚時，當前玩家是否必勝？無法再走時{ $answer }。
# win[n][m]: does the player to move win with n coins, and up to m to take? With no coins, {answer}.
win-n-m-does-the-a81d47 = win[n][m]：剩 n 枚、最多可拿 m 枚時，當前玩家是否必勝？沒有硬幣時{ $answer }。
# with the last n coins left
with-the-last-n-coins-f2be3e = 剩下最後 n 枚時
# yes
yes-4e9f35 = 必勝
# {entry} = {value}, for {subject}:
entry-value-for-subject-9b8b8b = 剩下{ $subject }時，{ $entry } = { $value }：
# {entry}: the {what} of the player to move {stretch}; 0 with no legal move.
entry-the-what-of-the-2925bc = { $entry }：{ $stretch }，當前玩家的{ $what }；無法再走時為 0。
# {name}[n][m]: the {what} of the player to move with the last n coins left, and up to m to take; 0 with no coins.
name-n-m-the-what-af79ba = { $name }[n][m]：剩下最後 n 枚、最多可拿 m 枚時，當前玩家的{ $what }；沒有硬幣時為 0。
# {sum} (margin {margin})
sum-margin-margin-4fcbda = { $sum }（分差{ $margin }）
# {taking}, leaving {sum}
taking-leaving-sum-fc3913 = { $taking }，剩下{ $sum }
# {term} for each divisor k of n below n
term-for-each-divisor-k-45de04 = { $term }，k 取 n 的每個真因數

## coinrow/src/words/terms.rs

# game {number}
game-number-5fb0b0 = 第{ $number }局
# {cures}, or {cure}
cures-or-cure-8b6c08 = { $cures }，或{ $cure }
# {fact}; {cures}
fact-cures-f707ce = { $fact }；請{ $cures }

## coinrow/src/words/textbook.rs

# Or looking two moves ahead, to your next turn:
or-looking-two-moves-ahead-b4979a = 或是往後看兩步，直到下一次輪到你：
# As textbooks write it, where dp[n] is the total of the player to move with the last n coins left, and a and b are the first two of those:
as-textbooks-write-it-where-e077c8 = 教科書的寫法如下，其中 dp[n] 是剩下最後 n 枚時當前玩家的總分，a 和 b 是其中最前面的兩枚：
# As textbooks write it, where dp[n] is whether the player to move wins with n coins:
as-textbooks-write-it-where-b6a133 = 教科書的寫法如下，其中 dp[n] 表示剩 n 枚時當前玩家是否必勝：
# As textbooks write it, where dp[x][y] is the total of the player to move on the coins a[x] to a[y]:
as-textbooks-write-it-where-f04304 = 教科書的寫法如下，其中 dp[x][y] 是剩下 a[x] 到 a[y] 時當前玩家的總分：
# Base cases: dp[0] = false, and dp[1] = true.
base-cases-dp-false-and-0dd7c3 = 邊界條件：dp[0] = false，dp[1] = true。
# Base cases: dp[0] = false, dp[1] = true, dp[2] = true, and dp[3] = false.
base-cases-dp-false-dp-a03df4 = 邊界條件：dp[0] = false，dp[1] = true，dp[2] = true，dp[3] = false。
# Base cases: dp[1] is the last coin, and dp[n] = 0 for n <= 0. With no negative coins, dp[2] and dp[3] are a + b, and are often written as base cases too.
base-cases-dp-is-the-1d9974 = 邊界條件：dp[1] 是最後一枚；n <= 0 時 dp[n] = 0。沒有負的硬幣時，dp[2] 和 dp[3] 都是 a + b，也常被寫成邊界條件。
# Base cases: dp[x][x] = a[x], and dp[x][y] = 0 for x > y.
base-cases-dp-x-x-b92d83 = 邊界條件：dp[x][x] = a[x]；x > y 時 dp[x][y] = 0。
# It is && because the other player picks the reply, so you must win after both.
it-is-because-the-other-14cbe7 = 這裡用 &&，因為下一步由對手決定，他的兩種走法你都要能贏。
# It is a min because the other player picks the reply, and leaves you the least.
it-is-a-min-because-cb55cb = 這裡取 min，因為下一步由對手決定，他會讓你拿得最少。
# Last step: the first player wins if 2 * {whole} > sum. Here 2 * {total} > {all} is {verdict}.
last-step-the-first-player-42dce7 = 最後的判斷：若 2 * { $whole } > sum，先手獲勝。這裡 2 * { $total } > { $all }為{ $verdict }。
# The answer is dp[{size}], which is {wins}.
the-answer-is-dp-size-53e406 = 答案是 dp[{ $size }]，也就是{ $wins }。
# false: it is a draw
false-it-is-a-draw-c450bb = false，雙方平手

## help

# 01.in and 01.ans
in-and-ans-e05362 = 01.in 和 01.ans
# 01.in and 01.out, for online-judge-tools
in-and-out-for-online-17f0af = 01.in 和 01.out，給 online-judge-tools 使用
# A course site's download, a folder or a zip with a file or a folder for each student, or those themselves
a-course-site-s-download-2ea987 = 從課程網站下載的作業；或是資料夾、zip，其中每位學生一個檔案或資料夾；也可以直接列出這些檔案
# A file, a folder or a zip for each student
a-file-a-folder-or-4d9f2d = 每位學生一個檔案、資料夾或 zip
# A function, a whole program or a write-up: Java, C++, C, Python, JavaScript, TypeScript, Go or Rust
a-function-a-whole-program-a261a7 = 函式、完整的程式或解題筆記：Java、C++、C、Python、JavaScript、TypeScript、Go 或 Rust
# A move scores the coins that it takes, or those that remain after it
a-move-scores-the-coins-20b329 = 每步的得分是拿走的硬幣，還是剩下的硬幣
# Also try cases outside the judge's limits, and report those as notes
also-try-cases-outside-the-e8588d = 也測試超出題目限制的測資，結果列為注意事項
# Also write the marks for a spreadsheet; the file must be new
also-write-the-marks-for-850af9 = 另外把成績寫成試算表能開啟的檔案；必須是新的檔案
# An id, a title, a link, a .toml file, or a game with its rule options
an-id-a-title-a-15cb0e = 題號、題名、連結、.toml 檔案，或遊戲名稱加上規則選項
# An id, a title, a link, a .toml file, or a game with its rule options [default: the one that the file shows]
an-id-a-title-a-9bee08 = 題號、題名、連結、.toml 檔案，或遊戲名稱加上規則選項（預設：依檔案內容判斷）
# Answer a judge's input from standard input, in that judge's format
answer-a-judge-s-input-3e366f = 從標準輸入讀取題目的輸入，並依該題的格式回答
# Blackboard's, such as Week 4_alee_attempt_2026-03-01-10-15-00_main.py
blackboard-s-such-as-week-88cb0f = Blackboard 的命名方式，例如 Week 4_alee_attempt_2026-03-01-10-15-00_main.py
# Both players' moves in turn, or `greedy` for both grabbing the most they can
both-players-moves-in-turn-bd5969 = 雙方輪流的走法；或寫 `greedy`，表示雙方都貪心
# Canvas's names, such as leeann_4711_90210_main.py
canvas-s-names-such-as-ab8d52 = Canvas 的命名方式，例如 leeann_4711_90210_main.py
# Canvas's or Moodle's own exported sheet: --csv writes that, with the marks filled in
canvas-s-or-moodle-s-3ca74d = Canvas 或 Moodle 匯出的表格：--csv 會寫出填好成績的這份表格
# Coins come from the arguments, from --file, or from standard input.
coins-come-from-the-arguments-7f9e84 = 硬幣可以來自引數、--file 或標準輸入。
# Draw other random cases
draw-other-random-cases-a68f17 = 改用另一批隨機測資
# Each solution is confined to a temporary folder of its own. Where that cannot be done, as on Windows, grade refuses unless you add --unconfined.
each-solution-is-confined-to-2dbd40 = 每份解答都隔離在各自的暫存資料夾裡。在 Windows 等無法隔離的系統上，除非加上 --unconfined，否則 grade 會拒絕執行。
# Exact solver for coins-in-a-line games: who wins, by how much, and how
exact-solver-for-coins-in-3b2bc1 = 精確求解「硬幣排成線」遊戲：誰會贏、贏多少、怎麼贏
# Example:
example-b887aa = 範例：
# Examples:
examples-1ddc71 = 範例：
# Find the smallest input that breaks a solution, the mistake, and a patch
find-the-smallest-input-that-c195ad = 找出讓解答出錯的最小輸入、錯誤的原因，以及修正
# Fixes the deal and the engine's errors [default: from the clock]
fixes-the-deal-and-the-222f4e = 固定出題和電腦的失誤（預設：依時間而定）
# Folders that each hold several students
folders-that-each-hold-several-c7c52d = 每個資料夾裡有多位學生
# Give right answers in the wrong format their points
give-right-answers-in-the-92a85b = 答案正確但格式不對時，照樣給分
# Gradescope's folders, such as submission_4711
gradescope-s-folders-such-as-69f2f9 = Gradescope 的資料夾，例如 submission_4711
# How games are laid out: plain is one row, counted has a count before each game, cases has the number of games first, lines has a game on each line
how-games-are-laid-out-34cddf = 各局的排列方式：plain 是單獨一排，counted 是每局之前有枚數，cases 是開頭有局數，lines 是每行一局
# How many coins a move may take: 1,3,4 or 1..5, or any, squares, primes, fibonacci, powers:B or divisors
how-many-coins-a-move-247e70 = 每次可以拿幾枚：1,3,4 或 1..5，或是 any、squares、primes、fibonacci、powers:B、divisors
# How many pairs of files
how-many-pairs-of-files-fda229 = 要產生幾組檔案
# How the download is arranged, where that is not plain
how-the-download-is-arranged-fcde43 = 作業的編排方式，看不出來時才需要指定
# How the files are named
how-the-files-are-named-21ebb0 = 檔案的命名方式
# Join the row's ends until the opening move (either-end, or with --anywhere)
join-the-row-s-ends-e8618b = 第一步之前首尾相接（either-end，或搭配 --anywhere）
# Let a move take up to twice the last take, or twice the largest so far
let-a-move-take-up-be47c5 = 每步最多可拿上一步枚數的兩倍，或目前拿過最多枚數的兩倍
# Let the engine open
let-the-engine-open-55d8d5 = 讓電腦先走
# List the judges' problems that coinrow knows, or show one
list-the-judges-problems-that-b992a7 = 列出 coinrow 認得的題目，或顯示其中一題
# Mark only the student who has this name or id; it may be repeated
mark-only-the-student-who-4a2fae = 只評這個姓名或編號的學生；可以重複指定
# Moodle's, such as Ann Lee_4711_assignsubmission_file
moodle-s-such-as-ann-de1cce = Moodle 的命名方式，例如 Ann Lee_4711_assignsubmission_file
# Moves: L, R, L2 or R3 (end, then how many); a bare 2 where one end is open; 2:L for row 2; @5 or @5x2 to take from coin 5 on, in a circle or with --anywhere. Give both players' moves, in turn.
moves-l-r-l-or-52b5f3 = 走法：L、R、L2、R3（先寫哪一端，再寫幾枚）；只有一端能拿時直接寫 2；2:L 表示第 2 排；圍成一圈或使用 --anywhere 時，@5、@5x2 表示從第 5 枚拿起。請依序寫出雙方的走法。
# Name the mistakes in a line of play, and what was better
name-the-mistakes-in-a-67460e = 指出一串走法裡的失誤，以及更好的走法
# Of several versions in the file, check only the one reported at this line
of-several-versions-in-the-c00fa2 = 檔案裡有多個版本時，只檢查報告中位於這一行的版本
# Of the processor, for each case [default for small and large cases: C, C++ and Rust 3 and 10, Python and commands 8 and 60, others 5 and 15]
of-the-processor-for-each-0c9ac5 = 每筆測資的處理器時間（小測資和大測資的預設值：C、C++、Rust 是 3 和 10，Python 和命令是 8 和 60，其他是 5 和 15）
# On Linux and macOS, a file's code is confined to a temporary folder. A command after -- is not.
on-linux-and-macos-a-b92f21 = 在 Linux 和 macOS 上，檔案裡的程式碼會被隔離在暫存資料夾中；-- 之後的命令則不會。
# Or any command that reads the judge's input and prints the answer
or-any-command-that-reads-b972e5 = 或是任何會讀取題目輸入並印出答案的命令
# Play against the engine, and get a review at the end
play-against-the-engine-and-a25f17 = 和電腦對戰，結束後檢討
# Print a script that completes coinrow's arguments in a shell
print-a-script-that-completes-c5cba1 = 印出在 shell 裡自動補全 coinrow 引數的指令碼
# Print help
print-help-63ca5e = 顯示說明
# Print help (see more with '--help')
print-help-see-more-with-0a4f05 = 顯示說明（--help 有更多內容）
# Print it as a problem file, to start your own from
print-it-as-a-problem-f1c08f = 印成題目檔案，方便改成你自己的題目
# Print one line of JSON
print-one-line-of-json-ea17ca = 印出一行 JSON
# Print one line of JSON for each game
print-one-line-of-json-c21c76 = 每一局印出一行 JSON
# Print one line of JSON for each problem
print-one-line-of-json-38750b = 每一題印出一行 JSON
# Print one line of JSON for each student
print-one-line-of-json-0fa63e = 每位學生印出一行 JSON
# Print the summary as one line of JSON
print-the-summary-as-one-886fa8 = 把摘要印成一行 JSON
# Print this message or the help of the given subcommand(s)
print-this-message-or-the-7623c8 = 顯示這則說明，或指定子命令的說明
# Print version
print-version-070bbb = 顯示版本
# Prove the pattern of wins and losses of a take set in last-coin
prove-the-pattern-of-wins-0459dd = 證明 last-coin 在某組可拿數量下的勝負規律
# Read the coins from a file; - is standard input
read-the-coins-from-a-b5397b = 從檔案讀取硬幣；- 表示標準輸入
# Run a class's solutions on the same cases, and mark each
run-a-class-s-solutions-ee289e = 用相同的測資執行全班的解答，並逐一評分
# Run the code with your own rights, over your files and the network
run-the-code-with-your-2bee94 = 以你自己的權限執行程式碼，它能存取你的檔案和網路
# Run this one input, to replay a fault and see your own prints
run-this-one-input-to-4d4352 = 只執行這一筆輸入，用來重現錯誤，並查看你印出的內容
# Run those with your own rights, over your files and the network
run-those-with-your-own-841c58 = 以你自己的權限執行這些解答，它們能存取你的檔案和網路
# Say where the patch is, and do not show it
say-where-the-patch-is-98d77a = 只說修正在哪裡，不顯示內容
# Say who wins with perfect play, by how much, and with which move
say-who-wins-with-perfect-952e4f = 算出雙方都不犯錯時誰會贏、贏多少、該走哪一步
# Score every legal move
score-every-legal-move-f55dfd = 評估每一種合法的走法
# Second always takes the move worth most, and first makes the most of that
second-always-takes-the-move-35ac12 = 後手總是選眼前價值最高的走法，先手則盡量利用這一點
# Show one whole optimal game
show-one-whole-optimal-game-36cfc8 = 顯示雙方都不犯錯的完整一局
# Show the dynamic-programming table, and how an entry comes from its neighbours
show-the-dynamic-programming-table-8d2e8f = 顯示動態規劃表，以及每一格如何由相鄰的格子算出
# Show the patch on those pages, and not only its line
show-the-patch-on-those-956aeb = 在這些頁面上顯示修正的內容，而不只是行號
# Solve the position after these moves, such as L,R or 2,1
solve-the-position-after-these-c2477b = 求解走完這幾步之後的局面，例如 L,R 或 2,1
# Take adjacent coins from any place in a row, which may split it
take-adjacent-coins-from-any-3acc0e = 從一排的任意位置拿相鄰的硬幣，可能把它分成兩段
# Take adjacent coins from any place in a row, which may split it (last-coin)
take-adjacent-coins-from-any-ae8157 = 從一排的任意位置拿相鄰的硬幣，可能把它分成兩段（last-coin）
# The coins' values, or for last-coin the count in each row
the-coins-values-or-for-7aec0f = 硬幣的價值；last-coin 則是每一排的枚數
# The directory for the files; nothing in it is overwritten
the-directory-for-the-files-47db5f = 存放檔案的目錄；不會覆蓋其中任何東西
# The file's encoding, such as gbk, big5 or windows-1252 [default: a guess]
the-file-s-encoding-such-aebc38 = 檔案的編碼，例如 gbk、big5、windows-1252（預設：自動猜測）
# The function to call, if it has another name than the judge's
the-function-to-call-if-ba3880 = 要呼叫的函式，名稱和題目規定的不同時才需要指定
# The heading of the gradebook's column for these marks, where that is not plain
the-heading-of-the-gradebook-52ca7c = 成績冊裡要填入成績的欄名，看不出來時才需要指定
# The language to answer in: en, zh-TW or zh-CN [default: the system's, and with --json, en]
the-language-to-answer-in-36fe7c = 回答所用的語言：en、zh-TW 或 zh-CN（預設：依系統設定；有 --json 時為 en）
# The most coins in a case [default: the problem's limit]
the-most-coins-in-a-97d6d5 = 每筆測資最多幾枚硬幣（預設：題目的限制）
# The problem to show: an id, a title, a link, a .toml file, or a game with its rule options
the-problem-to-show-an-b29f45 = 要顯示的題目：題號、題名、連結、.toml 檔案，或遊戲名稱加上規則選項
# The same as the values taken, such as 4,10,3; join the coins of one move with +
the-same-as-the-values-2755af = 同上，但改寫拿走的價值，例如 4,10,3；同一步的硬幣以 + 相連
# The same seed gives the same files
the-same-seed-gives-the-e9e2b1 = 種子相同，產生的檔案就相同
# The shell to write it for
the-shell-to-write-it-0cfc01 = 要給哪一種 shell 使用
# The table's column that holds the coins, by name or by number from 1
the-table-s-column-that-91521f = 表格裡放硬幣的那一欄，可用欄名或從 1 起算的編號
# What a right solution gets [default: what the gradebook says, or 100]
what-a-right-solution-gets-f0ea1b = 滿分是多少（預設：依成績冊，否則為 100）
# What the code returns or prints: true if first wins, first's total, or that minus second's [default for a game: win]
what-the-code-returns-or-4f0c25 = 程式回傳或印出的是什麼：先手是否獲勝、先手的總分，或先手減去後手的分差（遊戲的預設：win）
# What the entries hold for the player to move
what-the-entries-hold-for-0e8b8e = 格子裡存的是當前玩家的什麼
# Whoever moves last loses
whoever-moves-last-loses-4dda8d = 走最後一步的人輸
# Whoever moves last loses (last-coin)
whoever-moves-last-loses-last-4c1c1e = 走最後一步的人輸（last-coin）
# With --layout lines: report a line that is an error, go on, and exit with 2 at the end
with-layout-lines-report-a-861645 = 搭配 --layout lines：回報出錯的行並繼續，最後以結束碼 2 結束
# With no coins, a row is dealt that you can win and that greedy play loses. At the prompt, type a move, or hint, undo or quit.
with-no-coins-a-row-f5e2e5 = 不給硬幣時，會出一排你能贏、貪心卻會輸的硬幣。出現提示時，請輸入走法，或 hint、undo、quit。
# Work out one entry: coins X to Y from 0 in either-end, else X coins left, and with --grow the limit Y
work-out-one-entry-coins-30908e = 顯示某一格的計算過程：either-end 是第 X 到第 Y 枚（從 0 起算），其他遊戲是剩 X 枚，有 --grow 時 Y 是上限
# Write a page for each student, in a folder that is new or empty
write-a-page-for-each-e7bba9 = 為每位學生寫一個評語頁面，放在新的或空的資料夾裡
# Write test files for a problem, and say which wrong approach each defeats
write-test-files-for-a-2d2b9e = 為題目產生測資檔案，並說明每一筆能卡掉哪種錯誤解法
# Write the file with its patch, as a new file
write-the-file-with-its-680423 = 把修正後的內容寫成新的檔案
# Write the report as a page, in a new file
write-the-report-as-a-dbed1c = 把報告寫成網頁，存成新的檔案
# Wrong solutions of your own: each gets a test that it fails
wrong-solutions-of-your-own-ff67f3 = 你自己準備的錯誤解答：每一份都會有一筆能卡掉它的測資
# data/sample and data/secret, for a Kattis problem package
data-sample-and-data-secret-4c0247 = data/sample 和 data/secret，給 Kattis 題目套件使用
# easy errs on 50% of the turns where it can, medium on 20%, perfect never; greedy grabs the most [default: perfect]
easy-errs-on-of-the-ed791e = 在可能失誤的回合，easy 有 50% 會失誤，medium 有 20%，perfect 從不失誤；greedy 總是貪心（預設：perfect）
# last-coin (I), one-end (II) or either-end (III); or a problem, for its rules
last-coin-i-one-end-ad1a19 = last-coin（I）、one-end（II）或 either-end（III）；也可以指定題目，使用它的規則
# mark a class's solutions
mark-a-class-s-solutions-f81630 = 為全班的解答評分
# play against the engine
play-against-the-engine-e3ae47 = 和電腦對戰
# the smallest input that breaks my code
the-smallest-input-that-breaks-34bcf6 = 讓我的程式出錯的最小輸入
# the table behind the answer
the-table-behind-the-answer-9d251f = 答案背後的表
# what is wrong with my line?
what-is-wrong-with-my-ce6101 = 我的走法錯在哪裡？
# who wins, by how much, and how
who-wins-by-how-much-f9e15c = 誰會贏、贏多少、怎麼贏

## problems

# Take 1 coin, or 2 adjacent ones, from anywhere in a circle; whoever takes the last wins.
take-coin-or-adjacent-ones-6ddd7a = 硬幣圍成一圈，每次從任意位置拿 1 枚或相鄰的 2 枚；拿到最後一枚的人贏。
# Take 1 or 2 coins from the left; the larger total wins.
take-or-coins-from-the-944107 = 每次從左端拿 1 或 2 枚；總分高者勝。
# Take 1 or 2 coins; whoever takes the last wins.
take-or-coins-whoever-takes-72a66e = 每次拿 1 或 2 枚；拿到最後一枚的人贏。
# Take 1 or 3 coins; whoever takes the last loses.
take-or-coins-whoever-takes-918766 = 每次拿 1 或 3 枚；拿到最後一枚的人輸。
# Take 1 or 3 coins; whoever takes the last wins.
take-or-coins-whoever-takes-92fdd3 = 每次拿 1 或 3 枚；拿到最後一枚的人贏。
# Take 1 to 3 coins from one row; whoever takes the last wins.
take-to-coins-from-one-ca5358 = 每次從某一排拿 1 到 3 枚；拿到最後一枚的人贏。
# Take 1 to 3 coins from the left; the larger total wins.
take-to-coins-from-the-bdfa5f = 每次從左端拿 1 到 3 枚；總分高者勝。
# Take 1 to 3 coins; whoever takes the last wins.
take-to-coins-whoever-takes-244ed5 = 每次拿 1 到 3 枚；拿到最後一枚的人贏。
# Take 1, 3 or 4 coins; whoever takes the last loses.
take-or-coins-whoever-takes-e3739b = 每次拿 1、3 或 4 枚；拿到最後一枚的人輸。
# Take 1, 3 or 4 coins; whoever takes the last wins.
take-or-coins-whoever-takes-03e99f = 每次拿 1、3 或 4 枚；拿到最後一枚的人贏。
# Take 1, K or L coins; whoever takes the last wins.
take-k-or-l-coins-c7e66d = 每次拿 1、K 或 L 枚；拿到最後一枚的人贏。
# Take 2, 3 or 5 coins; whoever cannot move loses.
take-or-coins-whoever-cannot-56c735 = 每次拿 2、3 或 5 枚；無法再拿的人輸。
# Take a divisor of the count, less than the count; whoever cannot move loses.
take-a-divisor-of-the-6eb501 = 每次拿的枚數須整除且小於目前的枚數；無法再拿的人輸。
# Take a number of coins from a given set; each coin is worth 1.
take-a-number-of-coins-767eb9 = 每次拿的枚數須屬於給定的集合；每枚硬幣值 1 分。
# Take a number of coins from a given set; whoever cannot move loses.
take-a-number-of-coins-969895 = 每次拿的枚數須屬於給定的集合；無法再拿的人輸。
# Take a power of 2 coins; whoever takes the last wins.
take-a-power-of-coins-41ca84 = 每次拿的枚數須為 2 的次方；拿到最後一枚的人贏。
# Take a square number of coins; whoever takes the last wins.
take-a-square-number-of-8e424f = 每次拿的枚數須為平方數；拿到最後一枚的人贏。
# Take any number of coins from either end; the larger total wins.
take-any-number-of-coins-8c7d4d = 每次從任一端拿任意枚數；總分高者勝。
# Take any number of coins from one row; whoever takes the last loses.
take-any-number-of-coins-6a53e4 = 每次從某一排拿任意枚數；拿到最後一枚的人輸。
# Take any number of coins from one row; whoever takes the last wins.
take-any-number-of-coins-46e71d = 每次從某一排拿任意枚數；拿到最後一枚的人贏。
# Take exactly K adjacent coins from anywhere in a circle; whoever cannot move loses.
take-exactly-k-adjacent-coins-9ba729 = 硬幣圍成一圈，每次從任意位置拿恰好 K 枚相鄰的硬幣；無法再拿的人輸。
# Take exactly K coins; whoever cannot move loses.
take-exactly-k-coins-whoever-8a61a4 = 每次恰好拿 K 枚；無法再拿的人輸。
# Take from 1 to K coins; whoever takes the last wins.
take-from-to-k-coins-9b9ba9 = 每次拿 1 到 K 枚；拿到最後一枚的人贏。
# Take from K to L coins from one row; whoever cannot move loses.
take-from-k-to-l-9a47c2 = 每次從某一排拿 K 到 L 枚；無法再拿的人輸。
# Take from the left, up to twice the largest take so far, or 2 at first.
take-from-the-left-up-6c4ddd = 從左端拿，第一步最多 2 枚，之後最多是目前拿過最多枚數的兩倍。
# Take from the left, up to twice the last take, or 2 at first.
take-from-the-left-up-332826 = 從左端拿，第一步最多 2 枚，之後最多是上一步枚數的兩倍。
# Take one coin from either end of either of two rows; the larger total wins.
take-one-coin-from-either-c4da5b = 有兩排硬幣，每次從任一排的任一端拿 1 枚；總分高者勝。
# Take one coin from either end, and score the sum of the coins that remain.
take-one-coin-from-either-c8e614 = 每次從任一端拿 1 枚，得分是剩下硬幣的總和。
# Take one coin from either end; second always takes the larger end, the left of equals.
take-one-coin-from-either-3a4a4a = 每次從任一端拿 1 枚；後手總是拿較大的一端，一樣大時拿左端。
# Take one coin from either end; the larger total wins.
take-one-coin-from-either-286b7b = 每次從任一端拿 1 枚；總分高者勝。
# Take one coin from either of two rows; whoever takes the last wins.
take-one-coin-from-either-a8fb14 = 有兩排硬幣，每次從任一排拿 1 枚；拿到最後一枚的人贏。
# Take the leftmost coin of either of two rows; the larger total wins.
take-the-leftmost-coin-of-0d5a2a = 有兩排硬幣，每次拿任一排最左端的 1 枚；總分高者勝。
# Turn two adjacent + into -; whoever cannot move loses.
turn-two-adjacent-into-whoever-486627 = 每次把相鄰的兩個 + 變成 -；無法再走的人輸。
