### Simplified Chinese, in the terms used in mainland China. These translations are model-written.
### docs/languages.md has the glossary, and says how to change or add one.

language-name = 简体中文
language-locales = zh-CN zh-Hans zh-SG zh

## coinrow-cli/src/output.rs

# error
error-219187 = 错误
# note
note-919a0c = 注意

## coinrow-cli/src/words/arguments.rs

# Arguments
arguments-a33c19 = 参数
# Commands
commands-971550 = 子命令
# For more information, try --help.
for-more-information-try-help-9d39a2 = 详细说明请见 --help。
# Options
options-353e0d = 选项
# Usage
usage-740f20 = 用法
# coinrow has no language for {locale}; use {known}
coinrow-has-no-language-for-dd4539 = coinrow 没有{ $locale }这种语言；请改用{ $known }
# no command is given
no-command-is-given-45cca5 = 没有指定子命令
# the arguments cannot be read
the-arguments-cannot-be-read-0edb78 = 无法解读这些参数
# {arguments} must be given
arguments-must-be-given-d6a981 = 必须提供{ $arguments }
# {argument} is not an option, or is one argument too many
argument-is-not-an-option-385187 = { $argument }不是选项，或是多出来的参数
# {fault} ({reason})
fault-reason-d94a7d = { $fault }（{ $reason }）
# {fault}; did you mean {names}?
fault-did-you-mean-names-77ffa7 = { $fault }；你是指{ $names }吗？
# {fault}; use {values}
fault-use-values-ae871b = { $fault }；请改用{ $values }
# {help} [default: {value}]
help-default-value-004d6a = { $help }（默认：{ $value }）
# {help} [possible values: {values}]
help-possible-values-values-2f09f3 = { $help }（可用的值：{ $values }）
# {name} is not a command
name-is-not-a-command-aacc74 = { $name }不是子命令
# {option} cannot be used with {others}
option-cannot-be-used-with-bd9aa7 = { $option }不能和{ $others }一起使用
# {option} is given more than once
option-is-given-more-than-45614b = { $option }重复出现了
# {option} needs a value
option-needs-a-value-b2b985 = { $option }需要一个值
# {value} is not a value of {option}
value-is-not-a-value-731dd5 = { $value }不是{ $option }可用的值

## coinrow-cli/src/words/checking.rs

# --at-line: {file} has no version at line {line}; use {lines}
at-line-file-has-no-37e0ee = --at-line：{ $file }的第{ $line }行没有解答；请改用{ $lines }
# --html and --fixed name one file; give each its own
html-and-fixed-name-one-f6b8a0 = --html 和 --fixed 指向同一个文件；请分别指定
# Not checked: {error}
not-checked-error-c8e8fa = 未检查：{ $error }
# coinrow check {problem}
coinrow-check-problem-b99ad0 = coinrow 检查报告：{ $problem }
# give a number of seconds from 0.001 to 86400
give-a-number-of-seconds-1da514 = 请给 0.001 到 86400 之间的秒数
# no patch was found, so {path} was not written
no-patch-was-found-so-d55055 = 没有找到修正，所以没有写出{ $path }
# there is no fault to mend, so {path} was not written
there-is-no-fault-to-696ebb = 没有错误需要修正，所以没有写出{ $path }
# there is no solution to check; give its file after the problem, or its command after --
there-is-no-solution-to-f2b54e = 没有可检查的解答；请在题目之后给文件，或在 -- 之后给命令
# this is taken for {id} ({title}), since the file has its function, {function}
this-is-taken-for-id-63d8ba = 文件里有函数{ $function }，所以视为{ $id }（{ $title }）
# this is taken for {id} ({title}), since the file links to it
this-is-taken-for-id-3f13d2 = 文件里有题目的链接，所以视为{ $id }（{ $title }）
# {language} at line {line}
language-at-line-line-126873 = 第{ $line }行的{ $language }

## coinrow-cli/src/words/class.rs

# it cannot be unpacked ({error})
it-cannot-be-unpacked-error-e37699 = 无法解压缩（{ $error }）
# it holds two files of one name
it-holds-two-files-of-57c05c = 里面有两个同名的文件
# it is a link or a device, and no file; ask for the file itself
it-is-a-link-or-3cc30b = 这是链接或设备，不是文件；请学生交文件本身
# it is not a source file or a zip; ask for the source
it-is-not-a-source-a3b4a6 = 这不是源文件，也不是 zip；请学生交源代码
# it is past the limit of {most} MiB of code and zips
it-is-past-the-limit-1c2bd9 = 代码和 zip 超过{ $most } MiB 的上限
# it is past the limit of {most} files
it-is-past-the-limit-0408e6 = 超过{ $most }个文件的上限
# it is past the limit of {most} zips within one another
it-is-past-the-limit-f60c89 = zip 层层相套，超过{ $most }层的上限
# names such as {name} may be Canvas's or the students' own; add --layout canvas, or --layout students if each file is a student's
names-such-as-name-may-cfb75b = { $name }这类名称可能是 Canvas 取的，也可能是学生自己取的；请加上 --layout canvas，若每个文件是一位学生则加上 --layout students
# no file is named as {site} names them; leave out --layout, or name the site's download
no-file-is-named-as-33e193 = 没有文件符合{ $site }的命名方式；请去掉 --layout，或指定从该网站下载的文件
# the folder is empty; ask for the solution again
the-folder-is-empty-ask-a83cf3 = 文件夹是空的；请学生重交
# the folder {folder} holds {names}, which may be one student's files or several students'; add --layout students if each folder is a student's, or --layout sections if each holds several
the-folder-folder-holds-names-3ff3f7 = 文件夹{ $folder }里有{ $names }，可能同属一位学生，也可能分属多位；若每个文件夹是一位学生，请加上 --layout students，若各含多位则加上 --layout sections
# the zip is empty; ask for the solution again
the-zip-is-empty-ask-af1243 = zip 是空的；请学生重交
# the zip is not opened: {why}; ask for the source files, or if it holds the class, name it alone
the-zip-is-not-opened-f4346d = 没有打开这个 zip：{ $why }；请学生交源文件，若它是全班的作业，请单独指定它
# {folder} cannot be listed: {error}; check its permissions
folder-cannot-be-listed-error-7fc89e = 无法列出{ $folder }：{ $error }；请检查权限
# {path} cannot be read as Gradescope's list ({error}); export the submissions again
path-cannot-be-read-as-54b940 = 无法把{ $path }读成 Gradescope 的列表（{ $error }）；请重新导出作业
# {why}; download it again, or unpack it and name the folders that hold the solutions
why-download-it-again-or-3e4cb1 = { $why }；请重新下载，或先解压缩，再指定放解答的文件夹
# {why}; name the folder that holds the solutions
why-name-the-folder-that-ef4cb3 = { $why }；请指定放解答的文件夹

## coinrow-cli/src/words/files.rs

# --keep-going goes on at the next line, so each game needs its own; add --layout lines
keep-going-goes-on-at-bb4282 = --keep-going 会从下一行继续，所以每局要各占一行；请加上 --layout lines
# 1 line had an error
line-had-an-error-eacca2 = 有 1 行出错
# COINROW_THREADS is {text}, not a number of threads; unset it, or set it to 1 or more
coinrow-threads-is-text-not-bf73fa = COINROW_THREADS 是{ $text }，不是线程的数量；请取消它，或设为 1 以上
# in {id} the input gives the takes; give them with --take, or give the whole input to `coinrow judge {id}`
in-id-the-input-gives-9abb68 = { $id }的可拿数量由输入决定；请用 --take 指定，或把整份输入交给 `coinrow judge { $id }`
# reading
reading-2e3e57 = 读取中
# there are no coins; give them after the game, as in `coinrow solve {game} {example}`, or with --file, or through a pipe
there-are-no-coins-give-6906d5 = 没有硬币；请写在游戏名称之后，例如 `coinrow solve { $game } { $example }`，或用 --file、管道提供
# this processor lacks {wanted}, which COINROW_VECTORS names, so {used} is used
this-processor-lacks-wanted-which-88ea7b = 这个处理器不支持 COINROW_VECTORS 指定的{ $wanted }，所以改用{ $used }
# {count} lines had errors
count-lines-had-errors-c9aaf0 = 有{ $count }行出错
# {path} cannot be opened: {error}; check its permissions
path-cannot-be-opened-error-a49306 = 无法打开{ $path }：{ $error }；请检查权限
# {path} cannot be written: {error}; name another file with {option}
path-cannot-be-written-error-fbefb4 = 无法写入{ $path }：{ $error }；请用{ $option }另外指定文件
# {path} does not exist; check its name and the current directory
path-does-not-exist-check-b4abea = { $path }不存在；请检查文件名和当前目录
# {path} exists, and coinrow never overwrites; name a new file with {option}
path-exists-and-coinrow-never-daa185 = { $path }已经存在，coinrow 绝不覆盖文件；请用{ $option }指定新的文件
# {path} is a directory; name a file in it
path-is-a-directory-name-c342b7 = { $path }是目录；请指定其中的文件
# {path} is a file, not a coin; read it with --file
path-is-a-file-not-bbf4b7 = { $path }是文件，不是硬币；请用 --file 读取

## coinrow-cli/src/words/games.rs

# ({count} left)
count-left-8b5304 = （剩{ $count }枚）
# ..{count} more..
count-more-3e23d0 = .. 另有{ $count }枚 ..
# A draw.
a-draw-f8eabc = 平局。
# A perfect game, starting with {player}:
a-perfect-game-starting-with-b5b219 = 双方都不犯错的一局，由{ $player }开始：
# After that line, first has {first}, second has {second}, and {player} is to move.
after-that-line-first-has-bae0af = 走完这几步，先手得{ $first }，后手得{ $second }，轮到{ $player }。
# After that line, {player} is to move.
after-that-line-player-is-2ff08c = 走完这几步，轮到{ $player }。
# Best move for second: take {coins}.
best-move-for-second-take-6dae3d = 后手的最佳走法：拿{ $coins }。
# Best move: take {coins}.
best-move-take-coins-5719d0 = 最佳走法：拿{ $coins }。
# Dealt from --seed {seed}. This is any count: none was found that you can win.
dealt-from-seed-seed-this-ce4ead = 按 --seed { $seed }出题。找不到你能赢的枚数，所以这是任意的一个。
# Dealt from --seed {seed}. This is any row: none was found that you can win and that greedy play loses under these rules.
dealt-from-seed-seed-this-6f30cf = 按 --seed { $seed }出题。在这套规则下，找不到你能赢、贪心却会输的排法，所以这是任意的一排。
# Dealt from --seed {seed}. You can win this row, but not by being greedy.
dealt-from-seed-seed-you-8a9415 = 按 --seed { $seed }出题。这一排你能赢，但不能靠贪心。
# Dealt from --seed {seed}. You can win this.
dealt-from-seed-seed-you-deb030 = 按 --seed { $seed }出题。这一局你能赢。
# Every move loses, such as taking {coins}.
every-move-loses-such-as-88940b = 怎么走都必败，例如拿{ $coins }。
# Greedy move for second: take {coins}.
greedy-move-for-second-take-f572db = 后手的贪心走法：拿{ $coins }。
# Hint: {notation}, to take {coins}. Against greedy: {result}.
hint-notation-to-take-coins-aceced = 提示：{ $notation }，拿{ $coins }。对手贪心时：{ $result }。
# Hint: {notation}, to take {coins}. With perfect play: {result}.
hint-notation-to-take-coins-174f37 = 提示：{ $notation }，拿{ $coins }。双方都不犯错时：{ $result }。
# Moves:
moves-4dd188 = 各种走法：
# Review (you were {player}):
review-you-were-player-fe338a = 复盘（你是{ $player }）：
# Second is greedy: it always takes the move worth most.
second-is-greedy-it-always-e8ae32 = 后手是贪心的：总是选眼前价值最高的走法。
# Stopped before the end.
stopped-before-the-end-33d8b3 = 还没下完就结束了。
# That game, starting with {player}:
that-game-starting-with-player-23c8d6 = 这一局的过程，由{ $player }开始：
# The engine's errors come from --seed {seed}.
the-engine-s-errors-come-4f5f72 = 电脑的失误由 --seed { $seed }决定。
# There is no legal move.
there-is-no-legal-move-ea33da = 没有合法的走法。
# There is no move of yours to undo.
there-is-no-move-of-37f65e = 你还没有可以悔的棋。
# Type a move, or hint, undo or quit. @5x2 takes two from coin 5 on; 2:@5 is in row 2.
type-a-move-or-hint-c87d3a = 请输入走法，或 hint（提示）、undo（悔棋）、quit（退出）。@5x2 是从第 5 枚起拿两枚；2:@5 是在第 2 排。
# Type a move, or hint, undo or quit. L2 takes two on the left; 2:L is in row 2.
type-a-move-or-hint-4ccdde = 请输入走法，或 hint（提示）、undo（悔棋）、quit（退出）。L2 是从左端拿两枚；2:L 是在第 2 排。
# You are {player}. Type a move such as {moves}, or hint, undo or quit.
you-are-player-type-a-10658f = 你是{ $player }。请输入{ $moves }这样的走法，或 hint、undo、quit。
# You take {coins}.
you-take-coins-70b70c = 你拿{ $coins }。
# You win!
you-win-469e98 = 你赢了！
# You {yours}, coinrow {its}
you-yours-coinrow-its-a8233c = 你{ $yours }分，coinrow { $its }分
# Your move:
your-move-fdfcd4 = 轮到你：
# a line of moves is longer than the limit of 1 MiB; put each move on its own line
a-line-of-moves-is-009157 = 一行走法超过 1 MiB 的上限；请每行写一步
# a table of {coins} coins is too big to read: the limit is {limit} coins as text; use fewer, or --cell, or --json
a-table-of-coins-coins-f95a47 = { $coins }枚硬币的表太大，不适合阅读：文字形式最多{ $limit }枚；请减少硬币，或改用 --cell、--json
# and {count} more rows
and-count-more-rows-7c55b3 = 另有{ $count }排
# coinrow takes {coins}.
coinrow-takes-coins-e9ae73 = coinrow 拿{ $coins }。
# coinrow wins.
coinrow-wins-345286 = coinrow 赢了。
# play reads your moves from standard input; give the coins as arguments or in a file
play-reads-your-moves-from-62707f = play 要从标准输入读你的走法；请用参数或文件提供硬币
# take {coins}
take-coins-5dab61 = 拿{ $coins }
# there are several games here; give play one
there-are-several-games-here-880f5e = 这里有好几局；play 一次只能下一局
# this game is explained by Grundy values, which have no cells or margins; drop --cell and --table
this-game-is-explained-by-126918 = 这个游戏用 SG 值来解释，没有格子，也没有分差；请去掉 --cell 和 --table
# this game is played against greedy, and --level names another opponent; drop --level
this-game-is-played-against-2e4b7f = 这个游戏的对手是贪心的，--level 却指定了别的对手；请去掉 --level
# write one index or two, counting from 0, like 3 or 0,2
write-one-index-or-two-c1e8e8 = 请写一个或两个从 0 起算的下标，例如 3 或 0,2

## coinrow-cli/src/words/gradebook.rs

# filled in {count} under {heading}, in {path}
filled-in-count-under-heading-4f12b9 = 已在{ $path }的{ $heading }列填入{ $count }条成绩
# in the gradebook only, and left as they were: {list}
in-the-gradebook-only-and-aea8c4 = 只出现在成绩册里，保持原样：{ $list }
# it has neither Canvas's columns Student and ID, nor Moodle's Identifier; export Canvas's gradebook, or Moodle's grading worksheet
it-has-neither-canvas-s-677ec1 = 既没有 Canvas 的 Student 和 ID 列，也没有 Moodle 的 Identifier 列；请导出 Canvas 的成绩册，或 Moodle 的评分工作表
# it has no column for an assignment; publish the assignment, and export the gradebook again
it-has-no-column-for-9d0f2b = 没有作业的列；请先发布作业，再重新导出成绩册
# it has no column {name} for marks; give --column one of {headings}
it-has-no-column-name-6995fe = 没有可填成绩的{ $name }列；请用 --column 从{ $headings }中指定一列
# it is not plain which column is for these marks; add --column with one of {headings}
it-is-not-plain-which-de9c67 = 看不出成绩该填在哪一列；请用 --column 从{ $headings }中指定一列
# it is not text; name the CSV file that the site exports
it-is-not-text-name-11fef6 = 这不是文本；请指定网站导出的 CSV 文件
# it is past the limit of {most} MiB; name the sheet that the site exports
it-is-past-the-limit-641ed7 = 超过{ $most } MiB 的上限；请指定网站导出的表格
# no student of the download has an id that is in the gradebook; export both from the same assignment, with names shown
no-student-of-the-download-9b602d = 下载的作业里，没有学生的编号出现在成绩册中；请从同一份作业导出两者，并显示姓名
# not in the gradebook, so their marks are not in it: {list}
not-in-the-gradebook-so-4d1e3f = 不在成绩册里，所以没有填入成绩：{ $list }
# not run, and left as they were in the gradebook: {list}
not-run-and-left-as-377e93 = 未运行，成绩册保持原样：{ $list }
# the gradebook has this out of {own}, and the marks are out of {points}
the-gradebook-has-this-out-456f00 = 成绩册的满分是{ $own }，这次评分的满分是{ $points }
# the gradebook is {site}'s, and the submissions do not have {site}'s names, so their ids cannot be matched; name that site's download, or leave out --gradebook
the-gradebook-is-site-s-3648f0 = 成绩册来自{ $site }，作业却不是{ $site }的命名方式，所以编号对不上；请指定从该网站下载的作业，或去掉 --gradebook
# these marks were in the gradebook, and are replaced: {list}
these-marks-were-in-the-6adcd3 = 成绩册里原有的这些成绩已被替换：{ $list }
# {who} had {old}
who-had-old-16f24a = { $who }原为{ $old }

## coinrow-cli/src/words/grading.rs

# 1 student
student-f1bab9 = 1 位学生
# Cases passed
cases-passed-e83cd6 = 通过的测试用例
# Commonest faults:
commonest-faults-3fa44f = 最常见的错误：
# Group
group-057490 = 组别
# Handed in several solutions, of which one is marked: {list}.
handed-in-several-solutions-of-cb2148 = 交了多份解答，只评其中一份：{ $list }。
# It was handed in late. The mark takes no account of that.
it-was-handed-in-late-2e7bd4 = 这份作业迟交了。分数没有因此增减。
# Line
line-9808f5 = 行号
# Passed
passed-254b3f = 通过
# Points
points-a9f0a4 = 得分
# Right but for the format, which --any-format overlooks: {list}.
right-but-for-the-format-7bd51f = 只有格式不对，加上 --any-format 可不计较：{ $list }。
# Score
score-77eb02 = 分数
# Smallest fault
smallest-fault-516188 = 最小的反例
# Student
student-1a07c0 = 学生
# Verdict
verdict-062acc = 结果
# With the answers in the format that the problem asks for, it would get {score}.
with-the-answers-in-the-8c4add = 若照题目要求的格式输出，可得{ $score }分。
# Your mark for {file} is {score} out of {points}. A group counts once all its cases pass.
your-mark-for-file-is-2c84ab = 你的{ $file }得{ $score }分，满分{ $points }分。一组测试用例全部通过，该组才计分。
# Your work was not run, and has no mark yet. The note to your teacher says: {why}.
your-work-was-not-run-919cf7 = 你的作业没有运行，还没有分数。给老师的说明是：{ $why }。
# a download from {site}, with {students}
a-download-from-site-with-4d0320 = 从{ $site }下载的作业，共{ $students }
# a file or a folder for each student, with {students}
a-file-or-a-folder-82348b = 每位学生一个文件或文件夹，共{ $students }
# also solutions, and not marked: {list}
also-solutions-and-not-marked-cce538 = 也是解答，但没有评分：{ $list }
# earlier attempts and receipts, which do not count: {list}
earlier-attempts-and-receipts-which-f91f3e = 较早的提交与回执，不计分：{ $list }
# handed in with it: {list}
handed-in-with-it-list-1d764e = 一并提交的文件：{ $list }
# interrupted: the marks of {done} of {all} are kept, and the rest are listed as not graded
interrupted-the-marks-of-done-759169 = 已中断：{ $all }位中已保留{ $done }位的成绩，其余列为未评分
# it holds no solution; ask for it again
it-holds-no-solution-ask-aac43f = 里面没有解答；请学生重交
# it is not a number of points; write one above 0 and up to {most}, such as 10 or 7.5
it-is-not-a-number-0a358d = 这不是有效的分数；请写大于 0、不超过{ $most }的数，例如 10 或 7.5
# it names {file}, which is not this student's, and so was left out
it-names-file-which-is-7b930b = 程序用到{ $file }，但那不是这位学生的文件，所以没有纳入
# its grading ended early ({status}); grade it again alone. {errors}
its-grading-ended-early-status-ed8ac6 = 评分提早结束（{ $status }）；请单独再评一次。{ $errors }
# no student has the name or the id {name}; leave out --student to see them all
no-student-has-the-name-0e8968 = 没有学生的姓名或编号是{ $name }；去掉 --student 可看到所有人
# not graded, since the run was interrupted
not-graded-since-the-run-d0fff2 = 因为运行中断，没有评分
# not named as the site names its files, and so marked with no id: {list}
not-named-as-the-site-0d989f = 不符合网站的命名方式，所以评分时没有编号：{ $list }
# of its {count} versions, the worst counts: that at line {line}
of-its-count-versions-the-35f516 = { $count }个版本中以最差的计分，也就是第{ $line }行的版本
# only on {inputs}
only-on-inputs-5b9fb7 = 仅限{ $inputs }
# passed over as hidden, or left by a tool: {list}
passed-over-as-hidden-or-70ef8c = 隐藏文件或工具留下的文件，已跳过：{ $list }
# passed over as named twice: {list}
passed-over-as-named-twice-38b062 = 重复指定，已跳过：{ $list }
# passed over as nobody's submission: {list}
passed-over-as-nobody-s-8bd249 = 不属于任何人的作业，已跳过：{ $list }
# passed over as problem files: {list}
passed-over-as-problem-files-f8aa7d = 题目文件，已跳过：{ $list }
# passed over as the site's own: {list}
passed-over-as-the-site-1006eb = 网站自己的文件，已跳过：{ $list }
# sections that hold a file or a folder for each student, with {students}
sections-that-hold-a-file-3279bc = 分成几个班，每位学生一个文件或文件夹，共{ $students }
# the file is empty; ask for it again
the-file-is-empty-ask-f84f28 = 文件是空的；请学生重交
# the last attempt has no file; look at it on the site
the-last-attempt-has-no-acde94 = 最后一次提交没有文件；请到网站上查看
# there is no file in {folder}; name the folder or the zip that holds the solutions
there-is-no-file-in-df1b87 = { $folder }里没有文件；请指定放解答的文件夹或 zip
# wrong on {input}
wrong-on-input-fb2a7d = 在{ $input }答错
# {count} students
count-students-22f8cd = { $count }位学生
# {input}: expected {expected}, got nothing
input-expected-expected-got-nothing-7af644 = { $input }：应为{ $expected }，却没有输出
# {input}: expected {expected}, got {got}
input-expected-expected-got-got-590637 = { $input }：应为{ $expected }，得到{ $got }
# {list}, and {count} more
list-and-count-more-99f1b4 = { $list }，另有{ $count }个
# {part} of {whole}
part-of-whole-f2b90d = { $part } / { $whole }
# {passed} of {all} passed every case of {problem}.
passed-of-all-passed-every-e255f2 = { $all }位中有{ $passed }位通过{ $problem }的全部测试用例。
# {path} cannot be made: {error}; name another folder with --feedback
path-cannot-be-made-error-662c0c = 无法创建{ $path }：{ $error }；请用 --feedback 另外指定文件夹
# {path} is not a new or empty folder, and coinrow never overwrites; name one with --feedback
path-is-not-a-new-0e6023 = { $path }不是新的或空的文件夹，coinrow 绝不覆盖文件；请用 --feedback 另外指定
# {problem}: {who}
problem-who-ef826b = { $problem }：{ $who }
# {who} would get {score}
who-would-get-score-0e22b8 = { $who }可得{ $score }分
# {who}, late
who-late-308566 = { $who }（迟交）

## coinrow-cli/src/words/problems.rs

# --defeat needs {count} tests, which is more than --count; raise that
defeat-needs-count-tests-which-e1bc88 = --defeat 需要{ $count }个测试用例，比 --count 还多；请调高 --count
# --toml prints a problem as it is; drop --answer, and change the key answer in the file
toml-prints-a-problem-as-1d884c = --toml 会照原样输出题目；请去掉 --answer，改在文件里修改 answer 这个键
# Answer
answer-f94ea0 = 答案
# Draw
draw-0f6d1e = 平局
# Function
function-98a79a = 函数
# Input
input-9f93e1 = 输入
# Limits
limits-9b9784 = 限制
# Link
link-8e08e5 = 链接
# Rules
rules-428b2d = 规则
# Sample
sample-dcf88f = 示例
# Solve
solve-482238 = 求解
# Wrote {count} pairs of files to {folder}.
wrote-count-pairs-of-files-30d81a = 已在{ $folder }写出{ $count }组文件。
# always answering {answer} passes {count} of the {all} tests, since too few cases within these limits have another answer
always-answering-answer-passes-count-f43a54 = 一律回答{ $answer }就能通过{ $all }个测试用例中的{ $count }个，因为在这些限制下，答案不同的测试用例太少
# each file has one right answer, and other perfect moves are right too, so a tool that compares text, such as `oj test`, fails right code; use `coinrow check` or `grade`, or --format kattis for a validator
each-file-has-one-right-7a12e4 = 每个文件只有一个正确答案，但其他最佳走法也对，所以 `oj test` 这类比较文字的工具会把正确的程序判错；请改用 `coinrow check` 或 `grade`，或用 --format kattis 生成验证程序
# judge reads the problem's input from a pipe or a file; try `echo "{sample}" | coinrow judge {id}`
judge-reads-the-problem-s-ad92aa = judge 从管道或文件读取题目的输入；试试 `echo "{ $sample }" | coinrow judge { $id }`
# no input was found that {path} fails, so it may pass these tests
no-input-was-found-that-e1a663 = 找不到能让{ $path }出错的输入，所以它可能通过这些测试用例
# other perfect moves are right too, and {path} accepts them; put `validation: custom` in problem.yaml
other-perfect-moves-are-right-1890c3 = 其他最佳走法也对，{ $path }会接受它们；请在 problem.yaml 里写上 `validation: custom`
# the input is past the limit of 256 MiB for judge; use `coinrow solve`, which streams
the-input-is-past-the-b8fb10 = 输入超过 judge 的 256 MiB 上限；请改用能边读边算的 `coinrow solve`
# the input of {id} does not list its coins; give it to `coinrow judge {id}`
the-input-of-id-does-ee11fc = { $id }的输入没有列出硬币；请交给 `coinrow judge { $id }`
# these options need a game before them, such as one-end
these-options-need-a-game-a3cb56 = 这些选项之前要先指定游戏，例如 one-end
# this is one right answer, and other perfect moves are right too; do not compare it as text, but use `coinrow check`
this-is-one-right-answer-1dd520 = 这只是正确答案之一，其他最佳走法也对；请不要比较文字，改用 `coinrow check`
# {input} defeats no known wrong approach
input-defeats-no-known-wrong-98d092 = { $input }  卡不掉任何已知的错误解法
# {input} defeats {approaches}
input-defeats-approaches-bdf6a3 = { $input }  卡掉：{ $approaches }
# {input} gives {output}
input-gives-output-f222ad = { $input }的答案是{ $output }
# {path} cannot be written: {error}; name another directory with --out
path-cannot-be-written-error-9f1b7c = 无法写入{ $path }：{ $error }；请用 --out 另外指定目录
# {path} does not compile; `coinrow check` shows why
path-does-not-compile-coinrow-687774 = { $path }无法编译；`coinrow check` 会说明原因
# {path} exists, and gen never overwrites; name another directory with --out
path-exists-and-gen-never-141b41 = { $path }已经存在，gen 绝不覆盖文件；请用 --out 另外指定目录
# {path} is a file, where the problem should be; name the problem first, or end a problem file's name in .toml
path-is-a-file-where-ecf194 = 这里应该是题目，{ $path }却是文件；请先写题目，若它是题目文件，文件名请以 .toml 结尾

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
python-and-cap-recursion-through-365c6f = Python 3.12 和 3.13 不论上限设多少，都会限制经过内置函数的递归深度；请改用其他版本
# Rust 1.56 or later
rust-or-later-df3d58 = Rust 1.56 以上
# a C compiler
a-c-compiler-91b74c = C 编译器
# a C++ compiler
a-c-compiler-db0f65 = C++ 编译器
# a JDK (Java 8 or later)
a-jdk-java-or-later-daada0 = JDK（Java 8 以上）
# code cannot be confined on this system, so it could read and change your files; use Linux 5.13 or later with Landlock (on Windows, WSL 2) or macOS, or add --unconfined if you trust all of it
code-cannot-be-confined-on-605283 = 这个系统无法隔离代码，它可能读取或修改你的文件；请改用有 Landlock 的 Linux 5.13 以上（Windows 请用 WSL 2）或 macOS，若你信任全部的代码，可加上 --unconfined
# go cannot build here: {complaint}
go-cannot-build-here-complaint-81106f = go 无法在这里构建：{ $complaint }
# interrupted
interrupted-562157 = 已中断
# it does not compile without `{import}`; give the command that runs it after --
it-does-not-compile-without-feda96 = 少了 `{ $import }` 就无法编译；请在 -- 之后给运行它的命令
# it does not compile without the crate in `{item}`; build it with cargo, and give the program after --
it-does-not-compile-without-ec2d6e = 少了 `{ $item }` 里的 crate 就无法编译；请用 cargo 构建，再把程序写在 -- 之后
# it has a `this` parameter from C++23, which your compiler lacks; install GCC 14 or Clang 18
it-has-a-this-parameter-973057 = 它用了 C++23 的 `this` 参数，你的编译器不支持；请安装 GCC 14 或 Clang 18
# it has syntax that Python 3.{minor} lacks; install Python 3.{needed} or later
it-has-syntax-that-python-46d277 = 它用了 Python 3.{ $minor }没有的语法；请安装 Python 3.{ $needed }以上
# it has syntax that {tool} lacks; install JDK {version} or later
it-has-syntax-that-tool-add76d = 它用了{ $tool }没有的语法；请安装 JDK { $version }以上
# it includes {header}, which your compiler lacks, and does not compile without it ({error}); install that library
it-includes-header-which-your-9fe3c3 = 它引入了你的编译器没有的{ $header }，少了就无法编译（{ $error }）；请安装该库
# it may need a newer Node.js; install version {version} or later
it-may-need-a-newer-2f4c33 = 它可能需要较新的 Node.js；请安装{ $version }以上的版本
# it may use something that came with Python 3.{minor}; install that, or a later one
it-may-use-something-that-bd5fd8 = 它可能用了 Python 3.{ $minor }才有的功能；请安装该版本或更新的版本
# it seems to need a newer Java ({line}); install JDK {version} or later
it-seems-to-need-a-758a31 = 它似乎需要较新的 Java（{ $line }）；请安装 JDK { $version }以上
# it uses a library that Node.js does not find here; give the command that runs it after --
it-uses-a-library-that-a5c045 = 它用了 Node.js 在这里找不到的库；请在 -- 之后给运行它的命令
# it uses a library that is not here ({error}); give the command that runs it after --
it-uses-a-library-that-3344a3 = 它用了这里没有的库（{ $error }）；请在 -- 之后给运行它的命令
# it uses a module that your Python lacks; install it
it-uses-a-module-that-80cf00 = 它用了你的 Python 没有的模块；请先安装
# it uses a name that your Python has dropped; install Python 3.8, or update the code
it-uses-a-name-that-a82416 = 它用了你的 Python 已经移除的名称；请安装 Python 3.8，或更新代码
# it uses the library's `{name}`, which {tool} lacks; install GCC 15
it-uses-the-library-s-b8edbd = 它用了标准库的 `{ $name }`，但{ $tool }没有；请安装 GCC 15
# java cannot start the code: {complaint}
java-cannot-start-the-code-ce788c = java 无法启动这份代码：{ $complaint }
# line {rest}
line-rest-77f2d3 = 行号{ $rest }
# no copy of this code may be run here
no-copy-of-this-code-159fc0 = 这里不允许运行这份代码的副本
# no edits were tried to find the line, since code cannot be confined on this system, and `{name}` at line {line} is not known to be harmless
no-edits-were-tried-to-439f36 = 这个系统无法隔离代码，又不能确定第{ $line }行的 `{ $name }` 无害，所以没有尝试修改来找出错的那一行
# no temporary directory can be made: {error}; point TMPDIR at a writable one
no-temporary-directory-can-be-e6189b = 无法创建临时目录：{ $error }；请把 TMPDIR 指向可写入的目录
# only Python 2 is on your PATH, and this may be Python 3; install that
only-python-is-on-your-b2a52b = 你的 PATH 上只有 Python 2，而这可能是 Python 3；请安装 Python 3
# out-of-bounds access was not checked, since this compiler has no address sanitizer that works here
out-of-bounds-access-was-be1116 = 这个编译器没有能在这里工作的 AddressSanitizer，所以没有检查越界访问
# the code was denied something: it may use only its own files and temporary folder, and no network. If you trust it and it needs more, add --unconfined
the-code-was-denied-something-c46be4 = 代码的某个操作被拒绝了：它只能使用自己的文件和临时文件夹，不能联网。若你信任它，而它需要更多权限，请加上 --unconfined
# the compiler did not finish within {seconds} s
the-compiler-did-not-finish-7380f1 = 编译器在{ $seconds }秒内没有完成
# the compiler says: {warning}
the-compiler-says-warning-1dffdd = 编译器说：{ $warning }
# the {name} on your PATH does not run, or is too old; install {what}
the-name-on-your-path-b795a6 = 你的 PATH 上的{ $name }无法运行，或版本太旧；请安装{ $what }
# this is Python 2, and there is no python2 on your PATH; install Python 2.7, or port it to Python 3
this-is-python-and-there-c86aca = 这是 Python 2，但你的 PATH 上没有 python2；请安装 Python 2.7，或改写成 Python 3
# this is what {tool} says; if the code is meant for a newer version, install that
this-is-what-tool-says-120d5b = 以上是{ $tool }的信息；若代码是为较新的版本写的，请安装该版本
# this ran on {tool}; if the code is meant for a newer version, install that
this-ran-on-tool-if-7ec5fb = 这次是用{ $tool }运行的；若代码是为较新的版本写的，请安装该版本
# your Go lacks something that it uses ({line}); install Go 1.22 or later, or give the command that runs it after --
your-go-lacks-something-that-531a85 = 你的 Go 缺少它用到的功能（{ $line }）；请安装 Go 1.22 以上，或在 -- 之后给运行它的命令
# your Rust lacks something that it needs ({line}); update it, or build it with cargo, and give the program after --
your-rust-lacks-something-that-ee2fa3 = 你的 Rust 缺少它需要的功能（{ $line }）；请更新 Rust，或用 cargo 构建，再把程序写在 -- 之后
# your compiler cannot build this ({error}); install a newer one or clang++, and any library that it names
your-compiler-cannot-build-this-ef6d24 = 你的编译器无法构建它（{ $error }）；请安装较新的编译器或 clang++，以及它用到的库
# {name} cannot be run: {error}; check that it is a program
name-cannot-be-run-error-03d93d = 无法运行{ $name }：{ $error }；请确认它是程序
# {name} is not on your PATH; install it, or give its path
name-is-not-on-your-37ce27 = 你的 PATH 上没有{ $name }；请安装它，或写出它的路径
# {name} is not on your PATH; install {what}
name-is-not-on-your-a16caf = 你的 PATH 上没有{ $name }；请安装{ $what }
# {tool} does not run when it is confined ({error}); install it in a usual place, or add --unconfined if you trust the code
tool-does-not-run-when-c31328 = { $tool }被隔离时无法运行（{ $error }）；请把它安装在一般的位置，若你信任这份代码，可加上 --unconfined

## coinrow-code/src/words/mod.rs

# (it has {names})
it-has-names-030600 = （只有{ $names }）
# it has no code for {problem}, only for other problems whose function has the same name; check the problem's id
it-has-no-code-for-1b6d5a = 里面没有{ $problem }的代码，只有函数同名的其他题目；请检查题号
# it is not text; give the source file, or a program after --
it-is-not-text-give-340f7f = 这不是文本；请给源文件，或在 -- 之后给程序
# it is past the limit of 10,000 lines for a solution; put the solution in a file of its own
it-is-past-the-limit-e29c21 = 超过解答 10,000 行的上限；请把解答单独存成一个文件
# it is past the limit of 4 MiB for a solution; check its name
it-is-past-the-limit-13976e = 超过解答 4 MiB 的上限；请检查文件名
# it needs a TypeScript compiler; compile it with tsc, and check the .js file
it-needs-a-typescript-compiler-6681a6 = 它需要 TypeScript 编译器；请先用 tsc 编译，再检查 .js 文件
# its main cannot be started; make it take a String[]
its-main-cannot-be-started-4edf7d = 无法启动它的 main；请让 main 接受 String[]
# its name does not end in {endings}, .md or .txt; rename it, or give the command that runs it after --
its-name-does-not-end-70fb51 = 扩展名不是{ $endings }、.md 或 .txt；请改名，或在 -- 之后给运行它的命令
# no code here has a function {name}; put the solution in a fence that names its language, like ```java
no-code-here-has-a-2dfd48 = 这里的代码都没有函数{ $name }；请把解答放进标明语言的代码块，例如 ```java
# no code here has a whole program; put the solution in a fence that names its language, like ```java
no-code-here-has-a-c64997 = 这里的代码都不是完整的程序；请把解答放进标明语言的代码块，例如 ```java
# there is no function {name} here{found}; name the one to call with --function, or check the problem's id
there-is-no-function-name-145c1c = 这里没有函数{ $name }{ $found }；请用 --function 指定要调用的函数，或检查题号
# this reads no input, and it is not clear which function to call{found}; name it with --function
this-reads-no-input-and-9fa3c6 = 它不读输入，也看不出该调用哪个函数{ $found }；请用 --function 指定
# {function} cannot be called with this problem's input; make it take one string, and return the answer
function-cannot-be-called-with-0027db = 无法用这一题的输入调用{ $function }；请让它接受一个字符串，并返回答案
# {function} cannot be called with this problem's input; make it take one whole number, and return the answer
function-cannot-be-called-with-541679 = 无法用这一题的输入调用{ $function }；请让它接受一个整数，并返回答案
# {function} cannot be called with this problem's input; make it take the row, with or without its length, and return the answer
function-cannot-be-called-with-1db3b7 = 无法用这一题的输入调用{ $function }；请让它接受硬币的数组（可另带长度），并返回答案
# {problem} has more input than one row; drop --function, and give a whole program
problem-has-more-input-than-a9a031 = { $problem }的输入不只一排硬币；请去掉 --function，给完整的程序
# {problem} needs a whole program, and this has no main{found}; add one, or name a function of the row with --function
problem-needs-a-whole-program-c9f9b1 = { $problem }需要完整的程序，但这里没有 main{ $found }；请补上 main，或用 --function 指定接受硬币数组的函数

## coinrow-judge/src/cases/cause.rs

# constant
constant-0691ea = 答案固定不变
# endless-recursion
endless-recursion-668cf7 = 无限递归
# greedy
greedy-8333b8 = 贪心
# helpful-opponent
helpful-opponent-e9634c = 以为对手会配合
# kept-state
kept-state-0615d6 = 状态没有重置
# last-coin-loses
last-coin-loses-d576c0 = 误当成拿最后一枚者输
# last-coin-wins
last-coin-wins-7ea703 = 误当成拿最后一枚者赢
# low-infinity
low-infinity-33671b = 无穷大不够大
# memo-key
memo-key-20ea8a = 记忆化的键不完整
# no-memo
no-memo-6a0cda = 没有记忆化
# other-answer
other-answer-cd7b2a = 答非所问
# other-rules
other-rules-98f164 = 规则弄错
# output-format
output-format-72c0d9 = 输出格式
# overflow
overflow-995ca7 = 溢出
# parity
parity-c8b74e = 只看奇偶
# passive-opponent
passive-opponent-2c0615 = 忽略对手的选择
# recursion-limit
recursion-limit-67ca60 = 递归深度上限
# special-case
special-case-6193aa = 特例写错
# table-too-small
table-too-small-96bd3c = 数组太小
# tie-rule
tie-rule-e9e0a7 = 平局的规则
# unset-variable
unset-variable-0c2602 = 变量未初始化
# unsteady
unsteady-98fb8d = 答案不稳定
# wrong-moves
wrong-moves-a78715 = 走法错误
# zero-floor
zero-floor-f76af8 = 最大值从 0 开始

## coinrow-judge/src/catalog/answer_keys.rs

# winners that differ in more than case
winners-that-differ-in-more-1cbaef = 胜者的称呼不只大小写不同
# {moves} or {best_move} in the answer
moves-or-best-move-in-c418b4 = answer 里有 {"{"}moves{"}"} 或 {"{"}best_move{"}"}
# {player} in move
player-in-move-64abad = move 里有 {"{"}player{"}"}
# {side} in move
side-in-move-e4cdf3 = move 里有 {"{"}side{"}"}

## coinrow-judge/src/catalog/file.rs

# a function, and no input or cases
a-function-and-no-input-10ae7a = 有 function，且没有 input 和 cases
# a game with values; in last-coin, coins gives the count
a-game-with-values-in-58bd87 = 硬币有价值（在 last-coin 里，枚数由 coins 决定）
# a row of values
a-row-of-values-64364c = 输入是一排价值
# a whole number for each group, like { tiny = 20, small = 30, full = 50 }
a-whole-number-for-each-1d02c6 = 每组一个整数，例如 {"{"} tiny = 20, small = 30, full = 50 {"}"}
# game = "last-coin", and no ask or rows
game-last-coin-and-no-37ba9b = game = "last-coin"，且没有 ask 和 rows
# one row, and no rule but the takes
one-row-and-no-rule-ab2ed2 = 只有一排，且除了可拿数量没有其他规则
# takes = [1, 1] for up-to, or takes = [2, 2] for range, and no take_one
takes-for-up-to-or-bf3626 = up-to 配 takes = [1, 1]，或 range 配 takes = [2, 2]，且没有 take_one
# takes, for how many the input gives
takes-for-how-many-the-5cc134 = 用 takes 指定输入会给几个可拿数量
# values, and rows = [2, 2]
values-and-rows-8530f6 = 有 values，且 rows = [2, 2]

## coinrow-judge/src/catalog/keys.rs

# a list like [{ input = "3", output = "false" }]
a-list-like-input-output-173995 = 像 [{"{"} input = "3", output = "false" {"}"}] 这样的列表
# a list of texts in quotes, like ["Ann", "Ben"]
a-list-of-texts-in-97c882 = 加上引号的文字列表，例如 ["Ann", "Ben"]
# a whole number, without quotes
a-whole-number-without-quotes-bc73ba = 不加引号的整数
# it as after its flag, like "1,3" or "1..3" or true
it-as-after-its-flag-5e531b = 和命令行选项相同的值，例如 "1,3"、"1..3" 或 true
# text in quotes
text-in-quotes-41cca5 = 加上引号的文字
# the least and the most as whole numbers, like [1, 12]
the-least-and-the-most-12dc60 = 最小值和最大值两个整数，例如 [1, 12]
# true or false, without quotes
true-or-false-without-quotes-eacd56 = 不加引号的 true 或 false

## coinrow-judge/src/diagnosis/table/naming.rs

# no number
no-number-f4e7e1 = 非数值

## coinrow-judge/src/problems/mod.rs

# full
full-ff79b3 = 完整规模
# small
small-a2c4f4 = 小规模
# tiny
tiny-6135e6 = 极小规模

## coinrow-judge/src/trial/failure.rs

# compile-error
compile-error-b5b534 = 编译错误
# crash
crash-1a4d55 = 运行错误
# not-run
not-run-fcdd05 = 未运行
# passed
passed-513cb7 = 通过
# timeout
timeout-97f683 = 超时
# wrong-answer
wrong-answer-cddcf2 = 答案错误

## coinrow-judge/src/words/diagnosis.rs

# and should be {right}: {reason}
and-should-be-right-reason-703a5b = ，应该是{ $right }：{ $reason }
# (counting from {base})
counting-from-base-b37796 = （从{ $base }起算）
# , which is wrong for each meaning that fits
which-is-wrong-for-each-542ee5 = ，不论用哪种说得通的意思来看都不对
# , with up to {factor}*{label} to take
with-up-to-factor-label-e3b4f0 = 、最多可拿{ $factor }*{ $label }枚
# , with up to {label} to take
with-up-to-label-to-dbf6d7 = 、最多可拿{ $label }枚
# ; that player is to move when {label} is {value}
that-player-is-to-move-197aef = ；{ $label }为{ $value }时轮到这一方
# A small change at line {line} cures the fault
a-small-change-at-line-fc93b1 = 在第{ $line }行稍作修改就能修正
# Check the order of {loops}.
check-the-order-of-loops-86058e = 请检查{ $loops }的顺序。
# Check your base cases, and the bounds of {loops}.
check-your-base-cases-and-00ca8d = 请检查边界条件，以及{ $loops }的范围。
# It crashes at line {line}
it-crashes-at-line-line-ea6745 = 程序在第{ $line }行崩溃
# It goes wrong at line {line}
it-goes-wrong-at-line-2fa5fa = 问题出在第{ $line }行
# Line {line} reads {name}, {position}, before it is finished. It is still {value} there{should}.
line-line-reads-name-position-caca78 = 第{ $line }行在{ $name }（{ $position }）算完之前就读取了它。那时它还是{ $value }{ $should }。
# Line {line} reads {name}, {position}, which is never worked out. It is still {value}{should}.
line-line-reads-name-position-658ba4 = 第{ $line }行读取了从未算过的{ $name }（{ $position }）。它还是{ $value }{ $should }。
# That is at line {line}
that-is-at-line-line-7cff9c = 位置在第{ $line }行
# That read is at line {line}
that-read-is-at-line-4ffd28 = 读取的位置在第{ $line }行
# The answer goes wrong at line {line}
the-answer-goes-wrong-at-93fd3d = 答案在第{ $line }行出了错
# The answer is made from {name}, {position}, which is not the whole row.
the-answer-is-made-from-6ddab5 = 答案取自{ $name }（{ $position }），但那不是整排硬币。
# The answer is made from {name}, {position}, which is rightly {value}.
the-answer-is-made-from-4b8b24 = 答案取自{ $name }（{ $position }），它的值{ $value }是对的。
# The first wrong entry is written at line {line}. {name}, {position}, is {value}{should}.
the-first-wrong-entry-is-50d59a = 第一个错的格子是在第{ $line }行写入的。{ $name }（{ $position }）是{ $value }{ $should }。
# With that change it answers this input rightly, and {other_cases} others.
with-that-change-it-answers-0345b5 = 这样修改后，这个输入和另外{ $other_cases }个都答对了。
# Your {entry} holds {what}.
your-entry-holds-what-6b7071 = 你的{ $entry }存的是：{ $what }。
# Your {entry} returns {what}.
your-entry-returns-what-f947ba = 你的{ $entry }返回的是：{ $what }。
# Your {entry} seems to hold {what}.
your-entry-seems-to-hold-fc2d32 = 你的{ $entry }存的似乎是：{ $what }。
# Your {entry} seems to return {what}.
your-entry-seems-to-return-bb92d5 = 你的{ $entry }返回的似乎是：{ $what }。
# every move leaves the other player a win
every-move-leaves-the-other-103fa7 = 不论怎么走，都会让对手必胜
# for 1 coin
for-coin-a58e33 = 剩 1 枚
# for coins {start} to {end} {counting}
for-coins-start-to-end-b115ac = 剩下第{ $start }到第{ $end }枚{ $counting }
# for no coins
for-no-coins-33c615 = 没有硬币
# for the coin {coins}
for-the-coin-coins-75b375 = 剩下{ $coins }
# for the coins from {start} on {counting}
for-the-coins-from-start-d738fd = 剩下第{ $start }枚起的硬币{ $counting }
# for the coins {coins}
for-the-coins-coins-463e99 = 剩下{ $coins }
# for the last {len} coins
for-the-last-len-coins-241046 = 剩下最后{ $len }枚
# for the other player, who is to move, it is best to {best}
for-the-other-player-who-34eda7 = 现在轮到另一方，他的最佳走法是{ $best }
# for the {len} coins from coin {start} on {counting}
for-the-len-coins-from-b4300e = 剩下第{ $start }枚起的{ $len }枚{ $counting }
# for the {len} coins up to coin {end} {counting}
for-the-len-coins-up-13c1cb = 剩下到第{ $end }枚为止的{ $len }枚{ $counting }
# for {count} coins
for-count-coins-4382b3 = 剩{ $count }枚
# for {len} coins
for-len-coins-61eb28 = 剩{ $len }枚
# for {len} coins, once {gone} are gone from the right
for-len-coins-once-gone-35663c = 右端已拿走{ $gone }枚、还剩{ $len }枚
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
take-take-on-the-right-cd2cee = 从右端拿{ $take }枚，留下{ $rest }枚
# take {take}, and leave {rest}
take-take-and-leave-rest-33ac84 = 拿{ $take }枚，留下{ $rest }枚
# the first player, whoever is to move
the-first-player-whoever-is-fefb61 = 先手（不论轮到谁）
# the loop at line {line}
the-loop-at-line-line-54907b = 第{ $line }行循环
# the loops at lines {names}
the-loops-at-lines-names-85d69f = 第{ $names }行循环
# the margin (own total minus the other's) of {player}
the-margin-own-total-minus-4f58d0 = { $player }的分差（自己的总分减去对手的）
# the player to move
the-player-to-move-ac0987 = 当前玩家
# the player who is not to move
the-player-who-is-not-9a2978 = 当前玩家的对手
# the total of {player}
the-total-of-player-a6d746 = { $player }的总分
# there is no move
there-is-no-move-34742f = 已经无法再走
# whether {player} wins
whether-player-wins-3232e9 = { $player }是否必胜
# whether {player} wins ({win}) or loses ({loss})
whether-player-wins-win-or-8c2423 = { $player }是必胜（{ $win }）还是必败（{ $loss }）
# your loops
your-loops-05d736 = 各个循环
# {coins} with up to {limit} to take
coins-with-up-to-limit-8c3e01 = { $coins }，最多可拿{ $limit }枚
# {measure}, {coins}{limit}{turn}
measure-coins-limit-turn-76f310 = { $coins }{ $limit }时，{ $measure }{ $turn }
# {sentence} It is a rolling row, and {pass} grows by one with each write to a cell.
sentence-it-is-a-rolling-9e18e8 = { $sentence }这是滚动数组，同一格每写入一次，{ $pass }就加一。

## coinrow-judge/src/words/error.rs

# + or -
or-296d77 = + 或 -
# --max-coins {most} is below the {needed} that {id} needs; raise it
max-coins-most-is-below-3e3f25 = --max-coins { $most }少于{ $id }至少需要的{ $needed }；请调高
# a coin's value
a-coin-s-value-378497 = 硬币的价值
# a count of coins
a-count-of-coins-c4c8f8 = 硬币的枚数
# a test is past the limit of {most} moves in its table, which the output validator must fill; lower --max-coins
a-test-is-past-the-8f0389 = 有一个测试用例的表超过{ $most }步的上限，而输出验证程序必须填完它；请调低 --max-coins
# case {case} is not the function's argument
case-case-is-not-the-7890aa = 第{ $case }个测试用例不是函数的参数
# did you mean {id}?
did-you-mean-id-15b984 = 你是指{ $id }吗？
# every case of {id} that was tried is a draw, which it gives no answer for; allow more coins, or give the key winner a third word
every-case-of-id-that-68938f = { $id }试过的测试用例全是平局，而它没有规定平局的答案；请允许更多硬币，或为 winner 这个键加上第三个词
# it fits several problems; name one before the file:{names}
it-fits-several-problems-name-8ab264 = 它符合好几题；请在文件之前指定其中一题：{ $names }
# it has no link to a known problem, and no function of one; name the problem or the game before the file (`coinrow problems` lists them)
it-has-no-link-to-bc12fc = 里面没有已知题目的链接，也没有已知题目的函数；请在文件之前指定题目或游戏（`coinrow problems` 会列出题目）
# it is past the limit of 1 MiB for a problem file; check its name
it-is-past-the-limit-fd2a34 = 超过题目文件 1 MiB 的上限；请检查文件名
# it is right as Python 2, where / rounds down, but as Python 3 it fails on {input} with: {got}; write // for /, or start it with #!/usr/bin/env python2 or python3 to say which it is
it-is-right-as-python-fce84b = 在 / 会向下取整的 Python 2 里它是对的，但在 Python 3 里，它在{ $input }出错：{ $got }；请把 / 改成 //，或在第一行用 #!/usr/bin/env python2 或 python3 标明版本
# last-coin has no totals or margins; drop --answer
last-coin-has-no-totals-491a48 = last-coin 没有总分，也没有分差；请去掉 --answer
# line {line}: the input ends where {wanted} should be
line-line-the-input-ends-d51efc = 第{ $line }行：这里应该有{ $wanted }，输入却结束了
# line {line}: {count} coins are past the limit of {most}; use fewer
line-line-count-coins-are-b8978d = 第{ $line }行：{ $count }枚硬币超过{ $most }枚的上限；请减少
# line {line}: {word} follows the last case
line-line-word-follows-the-ac8200 = 第{ $line }行：最后一个测试用例之后还有{ $word }
# line {line}: {word} is not {wanted}
line-line-word-is-not-675824 = 第{ $line }行：{ $word }不是{ $wanted }
# no case of {id} fits --max-coins {most}; raise it
no-case-of-id-fits-74db68 = { $id }没有测试用例符合 --max-coins { $most }；请调高
# the code at line {line} looks like {language}, but does not compile as that; put it in a fence that names its language
the-code-at-line-line-424298 = 第{ $line }行的代码看起来是{ $language }，却无法这样编译；请把它放进标明语言的代码块
# the number of cases
the-number-of-cases-f97135 = 测试用例的个数
# the number of takes
the-number-of-takes-61babd = 可拿数量的个数
# the number of values
the-number-of-values-cf24fa = 数值的个数
# there is no case in this input
there-is-no-case-in-8be1ae = 这份输入里没有测试用例
# {cure} (as it is, it fails with: {got})
cure-as-it-is-it-728c21 = { $cure }（目前的错误是：{ $got }）
# {flaw}; {id} takes {input}
flaw-id-takes-input-bd9ec7 = { $flaw }；{ $id }的输入格式是：{ $input }
# {got} on {input}, which may be the browser's limit or recursion that never ends; the coinrow command can tell
got-on-input-which-may-e8aac6 = 输入{ $input }时{ $got }，这可能是浏览器的限制，也可能是无限递归；coinrow 命令行工具能分辨
# {id} has rules of its own; put the options after a game, such as {game}, or edit what `coinrow problems ID --toml` prints
id-has-rules-of-its-ac0e1d = { $id }有自己的规则；请把这些选项写在{ $game }这类游戏名称之后，或修改 `coinrow problems ID --toml` 输出的内容
# {name} fits several problems; name one by its id:{names}
name-fits-several-problems-name-641cbd = { $name }符合好几题；请用题号指定其中一题：{ $names }
# {name} is not a known problem; {suggestion}`coinrow problems` lists them all
name-is-not-a-known-8d778e = { $name }不是已知的题目；{ $suggestion }`coinrow problems` 会列出所有题目
# {title} is another game, which coinrow does not cover; `coinrow problems` lists those that it does
title-is-another-game-which-6ee521 = { $title }是另一种游戏，coinrow 不处理；`coinrow problems` 会列出它处理的题目

## coinrow-judge/src/words/explanation.rs

# A small change at line {lines} makes it pass.
a-small-change-at-line-049a44 = 在第{ $lines }行稍作修改就能通过。
# A small change at lines {lines} makes it pass.
a-small-change-at-lines-acfa17 = 在第{ $lines }行各稍作修改就能通过。
# With a small change there it is right on small inputs, but runs out of time or memory on others, so no patch is shown.
with-a-small-change-there-0e257a = 在那里稍作修改后，小的输入都对，但其他输入会超时或用完内存，所以不显示修正。
# With this change it passes a fresh check, of {cases} cases:
with-this-change-it-passes-ebe230 = 这样修改后重新检查，{ $cases }个测试用例全部通过：
# With this change it passes a fresh check, though only on some of the inputs that a judge may give:
with-this-change-it-passes-01b2be = 这样修改后重新检查可以通过，但只限评测系统可能给的部分输入：
# You need this recurrence, for {meaning}
you-need-this-recurrence-for-0f40a2 = 你需要下面的转移方程，其中{ $meaning }
# {mark} marks the entries that are wrong.
mark-marks-the-entries-that-98244e = { $mark }标出错的格子。

## coinrow-judge/src/words/fault.rs

# a bad index or pointer
a-bad-index-or-pointer-059097 = 下标或指针错误
# aborted
aborted-b6bd02 = 程序中止
# arithmetic fault, such as a division by zero
arithmetic-fault-such-as-a-89d15a = 算术错误，例如除以零
# assertion {condition}
assertion-condition-f676c3 = 断言{ $condition }
# exit was called
exit-was-called-efc543 = 调用了 exit
# memory freed twice
memory-freed-twice-963145 = 重复释放内存
# more output than the limit of {limit} MiB
more-output-than-the-limit-238346 = 输出超过{ $limit } MiB 的上限
# no answer within {seconds} s
no-answer-within-seconds-s-c3c7b7 = { $seconds }秒内没有答案
# out of memory
out-of-memory-833042 = 内存不足
# out-of-bounds access
out-of-bounds-access-bd01c6 = 越界访问
# out-of-bounds access to a container
out-of-bounds-access-to-2a8b2b = 越界访问容器
# segmentation fault: a bad index or pointer, or endless recursion
segmentation-fault-a-bad-index-c8182b = 段错误：下标或指针错误，或是无限递归
# stack overflow: the recursion is endless or too deep, or a local array is too large
stack-overflow-the-recursion-is-b66e7f = 栈溢出：递归不会结束或太深，或是局部数组太大
# uncaught {exception}
uncaught-exception-92a4e6 = 未捕获的{ $exception }
# use of memory that is no longer there
use-of-memory-that-is-ccf2d0 = 使用了已经释放的内存
# {what} at line {line}
what-at-line-line-a962e4 = 第{ $line }行：{ $what }
# {what} at line {line}; a function must return its answer
what-at-line-line-a-0cf70f = 第{ $line }行：{ $what }；函数必须返回答案

## coinrow-judge/src/words/file.rs

# a 0 can end the input only if no case starts with one; start the input with {n}, of 1 or more
a-can-end-the-input-4889ff = 只有在测试用例都不以 0 开头时，才能用 0 表示输入结束；请让输入以 {"{"}n{"}"} 开头，且至少为 1
# a function can return {best_move} alone, and no other answer with moves; remove it, for a whole program
a-function-can-return-best-f32003 = 和走法有关的答案里，函数只能单独返回 {"{"}best_move{"}"}；请移除它，改用完整的程序
# a function is given one row or one count, and this input has more; remove it, for a whole program
a-function-is-given-one-507351 = 函数只能收到一排硬币或一个枚数，这份输入却不只如此；请移除它，改用完整的程序
# an input can list one row of values or two; write [2, 2], or remove it
an-input-can-list-one-53309c = 输入只能列出一排或两排价值；请写 [2, 2]，或移除它
# an input holds only numbers, so {text} cannot stand in it; leave only fields, spaces and \n
an-input-holds-only-numbers-c3166a = 输入里只有数字，不能出现{ $text }；请只留下字段、空格和 \n
# coinrow cannot answer the largest case: {error}
coinrow-cannot-answer-the-largest-a8472e = coinrow 算不出最大的测试用例：{ $error }
# in sample {number}, {error}
in-sample-number-error-85c009 = 示例{ $number }：{ $error }
# it has a meaning only with {what}; remove it
it-has-a-meaning-only-36ed63 = 它只在这种情况下有意义：{ $what }；请移除它
# it is given twice; remove one
it-is-given-twice-remove-3ba5eb = 它出现了两次；请移除一个
# it is not a plain name; use only letters, digits and _
it-is-not-a-plain-ad03ed = 这不是单纯的名称；请只用字母、数字和 _
# it is past a limit; keep it from {least} to {most}
it-is-past-a-limit-bae2be = 超出限制；请保持在{ $least }到{ $most }之间
# it must give each field once, and a list after its length; write it like {usual}
it-must-give-each-field-3ac75a = 每个字段必须恰好出现一次，列表要写在它的长度之后；请写成{ $usual }这样
# it must say which move is made, with no field twice; write it like {usual}
it-must-say-which-move-9434f4 = 它必须说明走的是哪一步，且字段不能重复；请写成{ $usual }这样
# it needs different words for first and second, and may have a third for a draw; write it like ["Ann", "Ben", "Tie"]
it-needs-different-words-for-f852d2 = 先手和后手要用不同的词，还可以用第三个词表示平局；请写成 ["Ann", "Ben", "Tie"] 这样
# it needs two different words; write it like {usual}
it-needs-two-different-words-fcd2de = 需要两个不同的词；请写成{ $usual }这样
# it says how many takes the input gives, so take and grow cannot fix them too; remove one, or for fixed takes write take = "1..3"
it-says-how-many-takes-c097eb = 它表示输入会给几个可拿数量，所以不能再用 take 和 grow 固定；请移除其中之一，若可拿数量是固定的，请写 take = "1..3"
# it would be the same for every game; put a field in it: {fields}
it-would-be-the-same-910299 = 这样每一局的答案都相同；请放入一个字段：{ $fields }
# its braces do not pair up; write each field like {first}
its-braces-do-not-pair-b634d8 = 大括号没有成对；每个字段请写成 {"{"}first{"}"} 这样
# its fields run together, and could not be told apart; put a space between them
its-fields-run-together-and-555a11 = 字段连在一起，无法分辨；请用空格隔开
# its value is of the wrong kind; write {example}
its-value-is-of-the-19e204 = 值的类型不对；请写{ $example }
# line {line}, key {key}: {flaw}
line-line-key-key-flaw-28920d = 第{ $line }行，键{ $key }：{ $flaw }
# line {line}: {flaw}
line-line-flaw-b1fa61 = 第{ $line }行：{ $flaw }
# moves and weights came with version 2; write version = 2
moves-and-weights-came-with-343b0b = 走法和权重是第 2 版才有的；请写 version = 2
# moves can be asked for only where two perfect players take from the ends of one row; ask for the totals or the winner
moves-can-be-asked-for-490906 = 只有双方都不犯错、从同一排的端点拿时，才能要求输出走法；请改问总分或胜者
# no case keeps to all the limits; widen them
no-case-keeps-to-all-cdf14e = 没有测试用例能同时符合所有限制；请放宽
# no group counts; give one a weight above 0
no-group-counts-give-one-d8fa5e = 没有任何一组计分；请让至少一组的权重大于 0
# sample {number} is outside the limits; change it, or remove the samples
sample-number-is-outside-the-3ff7bc = 示例{ $number }超出限制；请修改它，或移除示例
# the key {key} is missing; add a line like {key} = {example}
the-key-key-is-missing-8e5108 = 缺少{ $key }这个键；请加上{ $key } = { $example }这样的一行
# the least is above the most; put the smaller number first
the-least-is-above-the-592ff3 = 最小值大于最大值；请把较小的数写在前面
# this coinrow reads versions 1 and 2; install a later one
this-coinrow-reads-versions-and-9148d2 = 这个版本的 coinrow 只能读第 1 版和第 2 版；请安装较新的版本
# this is not TOML ({how}); write key = value, with text in straight quotes
this-is-not-toml-how-dd4583 = 这不是 TOML（{ $how }）；请写成 key = value，文字要加上半角引号
# under these rules the output of sample {number} is {right}; correct it, or remove the samples
under-these-rules-the-output-546569 = 按这些规则，示例{ $number }的输出是{ $right }；请更正，或移除示例
# with {{moves}} in the answer it is past a limit; keep it to {most}, or ask for {{best_move}}
with-moves-in-the-answer-8c69b7 = 答案里有 {"{"}moves{"}"} 时，这超出了限制；请不要超过{ $most }，或改问 {"{"}best_move{"}"}
# {field} is no field of this problem; use {fields}
field-is-no-field-of-dd8126 = { $field }不是这一题的字段；请使用{ $fields }
# {key} is not a key; did you mean {closest}?
key-is-not-a-key-a19b90 = 没有{ $key }这个键；你是指{ $closest }吗？
# {key} is not a key; remove it, or use one of {keys}
key-is-not-a-key-25cdc7 = 没有{ $key }这个键；请移除它，或改用其中之一：{ $keys }
# {text} is not one of its values; write {names}
text-is-not-one-of-8382da = { $text }不是可用的值；请写{ $names }

## coinrow-judge/src/words/idea.rs

# A margin wins if it is over 0, but a total wins if it is over half of the sum.
a-margin-wins-if-it-103aa2 = 分差大于 0 就算赢，总分却要超过总和的一半才算赢。
# A total wins if it is over half of the sum, but a margin wins if it is over 0.
a-total-wins-if-it-61145d = 总分要超过总和的一半才算赢，分差却只要大于 0 就算赢。
# First's may be the smaller one.
first-s-may-be-the-790780 = 先手的总分可能是较小的那个。
# In this problem second is greedy.
in-this-problem-second-is-924019 = 这一题的后手是贪心的。
# It is negative when second comes out ahead.
it-is-negative-when-second-f8b0da = 后手领先时，分差是负的。
# On {coins} coins, `{function}` at line {line} is worked out {calls} times, for a game of only {positions} positions.
on-coins-coins-function-at-831785 = { $coins }枚硬币只有{ $positions }种局面，第{ $line }行的 `{ $function }` 却算了{ $calls }次。
# On {inputs} inputs, all of your answer is right but the moves. Choose each move by the same values that gave the result: take the one with which the player to move reaches the best of them.
on-inputs-inputs-all-of-208104 = 在{ $inputs }个输入上，你的答案只有走法不对。请用算出结果的同一批数值来选每一步：挑能让当前玩家得到最佳值的那一步。
# Second picks the reply, so expect the one that is worst for you: the least of your totals, or a win only if every reply leaves you one.
second-picks-the-reply-so-b214ab = 下一步由对手决定，所以要假设他会选对你最不利的：总分取最小值；胜负则要他怎么回应你都能赢才算赢。
# That is one way to play, and not always the best. Try every move, and let the other player answer as well as they can.
that-is-one-way-to-fca1ef = 那只是一种走法，不一定最好。请枚举每一种走法，并假设对手会做出最好的回应。
# The best choice can be negative, so start below every score.
the-best-choice-can-be-2b5606 = 最好的选择也可能是负的，所以初始值要比任何分数都小。
# The counts of this problem are too large to go through one by one. Use the pattern. {pattern}
the-counts-of-this-problem-049b2f = 这一题的枚数太大，无法逐一计算，请利用规律。{ $pattern }
# The key of your memo lacks `{parameter}`. {stores} stores its result in `{memo}`, and at line {line}, {reads} gives that back as its own. Without the memo, your code is right on the short inputs that were tried.
the-key-of-your-memo-4e0e30 = 你的记忆化搜索的键少了 `{ $parameter }`。{ $stores }把结果存进 `{ $memo }`，到了第{ $line }行，{ $reads }却把它当成自己的结果返回。拿掉记忆化之后，试过的短输入都答对了。
# The last of these cases passes alone, but your code keeps {names}, at line {line}, from one case to the next.
the-last-of-these-cases-fa7761 = 最后一个测试用例单独运行可以通过，但第{ $line }行的{ $names }会从上一个测试用例留到下一个。
# The last of these cases passes alone, so something is kept from one case to the next. Reset it at the start of each.
the-last-of-these-cases-e8b83c = 最后一个测试用例单独运行可以通过，可见有东西从上一个测试用例留到了下一个。请在每个测试用例开始时重置。
# The number at line {line} stands for infinity, but a score can go past it.
the-number-at-line-line-ac31e0 = 第{ $line }行的数字代表无穷大，但分数可能超过它。
# The problem asks about the first.
the-problem-asks-about-the-c475ee = 题目问的是先手。
# The size at line {line} is too small for this problem's limits.
the-size-at-line-line-0dd647 = 按这一题的限制，第{ $line }行的大小不够。
# This one's rules: {rules}
this-one-s-rules-rules-fa736d = 这一题的规则是：{ $rules }
# This problem does not; `coinrow problems` gives its rule.
this-problem-does-not-coinrow-63e45b = 这一题不是这样；`coinrow problems` 会列出它的规则。
# Try every move, and let the other player answer as well as they can.
try-every-move-and-let-900339 = 请枚举每一种走法，并假设对手会做出最好的回应。
# Use 64-bit integers for every score.
use-bit-integers-for-every-276fed = 所有分数都请使用 64 位整数。
# What second then scores must count against first.
what-second-then-scores-must-c6438b = 后手接着拿到的分数，必须从先手这边扣掉。
# Where the players share all the coins, first's total is (sum + margin) / 2, the margin is 2 * total - sum, and first wins if that is above 0.
where-the-players-share-all-481264 = 硬币全部被双方拿完时，先手总分 = ( 总和 + 分差 ) / 2，分差 = 2 * 先手总分 - 总和，分差大于 0 则先手获胜。
# Your answer is right, here and on {others} other inputs, but is not written as the judge wants it. Give it exactly as it is expected.
your-answer-is-right-here-b65b01 = 这个和另外{ $others }个输入的答案都对，但写法和评测系统要求的不同。请完全照预期的样子输出。
# Your answer is right, here and on {others} other inputs, but it comes with more text. A judge reads all that you print, so print no prompt, label or further line.
your-answer-is-right-here-b4d448 = 这个和另外{ $others }个输入的答案都对，但多了其他文字。评测系统会读取你输出的一切，所以不要输出提示、标签或多余的行。
# Your code answers for the second player
your-code-answers-for-the-9749a9 = 你的程序回答的是后手的结果
# Your code answers one input in two ways. Look for a variable that is never set, or for random numbers.
your-code-answers-one-input-68cd88 = 同一个输入，你的程序给出了两种答案。请找找有没有未初始化的变量，或用到随机数。
# Your code assumes that the opponent helps you
your-code-assumes-that-the-325832 = 你的程序假设对手会配合你
# Your code assumes, in places, that the opponent helps you: each wrong answer that it gave favours first. {advice}
your-code-assumes-in-places-2940e5 = 你的程序在某些地方假设对手会配合你：它的每个错误答案都偏向先手。{ $advice }
# Your code gave this same answer to all {inputs} inputs that it was asked about.
your-code-gave-this-same-9017a3 = 试过的{ $inputs }个输入，你的程序全都给出同一个答案。
# Your code gives first's total, which is not what is asked for
your-code-gives-first-s-ad4e3e = 你的程序给的是先手的总分，但题目问的不是这个
# Your code gives the margin without its sign
your-code-gives-the-margin-ad522e = 你的程序给的是分差的绝对值
# Your code gives the margin, first's total less second's, which is not what is asked for
your-code-gives-the-margin-4fbedd = 你的程序给的是分差（先手总分减去后手总分），但题目问的不是这个
# Your code gives the winner's total
your-code-gives-the-winner-9a90f2 = 你的程序给的是胜者的总分
# Your code goes by odd and even
your-code-goes-by-odd-ac35c4 = 你的程序只看奇偶
# Your code goes wrong on the shortest inputs: it was right on all {inputs} that have more than {coins}. Look at how it handles so few. They need the same recurrence as the rest.
your-code-goes-wrong-on-cf44a8 = 你的程序错在最短的输入：超过{ $coins }的{ $inputs }个输入全都答对。请看看硬币很少时是怎么处理的，它们也要用同一条转移方程。
# Your code has no opponent, and counts every move for first
your-code-has-no-opponent-5ecf47 = 你的程序里没有对手，每一步都算给了先手
# Your code has second play perfectly
your-code-has-second-play-c67093 = 你的程序让后手采取最佳策略
# Your code has the opponent {habit}
your-code-has-the-opponent-76e11d = 你的程序让对手{ $habit }
# Your code is greedy, and has both players {habit}
your-code-is-greedy-and-2f6bf2 = 你的程序用了贪心法，让双方都{ $habit }
# Your code is greedy, and has first {habit}
your-code-is-greedy-and-b3638d = 你的程序用了贪心法，让先手{ $habit }
# Your code is right for another game, in which {difference}
your-code-is-right-for-7ea900 = 你的程序解的是另一种游戏，其中{ $difference }
# Your code starts a maximum at 0
your-code-starts-a-maximum-d1108e = 你的程序把最大值的初始值设成 0
# Your code takes a draw for a loss
your-code-takes-a-draw-c72edd = 你的程序把平局当成输
# Your code takes a draw for a win
your-code-takes-a-draw-59aeda = 你的程序把平局当成赢
# Your code takes first's total for the margin
your-code-takes-first-s-dcc3fe = 你的程序把先手的总分当成了分差
# Your code takes the margin, first's total less second's, for a total
your-code-takes-the-margin-b1b10c = 你的程序把分差（先手总分减去后手总分）当成了总分
# Your code works positions out again and again. {seen} Store each result, and look it up.
your-code-works-positions-out-fe444a = 你的程序一再重复计算相同的局面。{ $seen }请改用记忆化搜索：存下每个结果，之后直接查表。
# Your code's calls hold more than the position, so no memo can help. {seen} Pass no running score: return what is still to be won.
your-code-s-calls-hold-fec9cb = 你的递归参数除了局面还带着别的东西，所以记忆化帮不上忙。{ $seen }请不要传入累计的分数，改成返回接下来还能得到多少。
# Your code's sums are too large for 32 bits. Use 64 for {names}.
your-code-s-sums-are-4cdad2 = 你的程序算出的总和超出 32 位的范围。{ $names }请改用 64 位。
# Your code's sums wrap round at 32 bits
your-code-s-sums-wrap-ec94c6 = 你的程序算总和时发生 32 位溢出
# Your memo takes {mark} for "not known yet", but {mark} is a result too, so `{memo}` never remembers that. {seen} Use a mark that no score can be.
your-memo-takes-mark-for-b14f6d = 你用{ $mark }表示“还没算过”，但{ $mark }也可能是结果，所以 `{ $memo }` 永远记不住它。{ $seen }请改用不可能是分数的值来标记。
# Your recursion does not end: {chain}, and so on, far deeper than the game is long. Each call must take coins, and a base case must catch every way to run out of them.
your-recursion-does-not-end-dccd2d = 你的递归不会结束：{ $chain }，如此下去，深度远远超过一局的步数。每次调用都必须拿走硬币，边界条件也必须覆盖硬币拿完的每一种情况。
# Your recursion in {names} ends, but goes deeper than Python allows unless you ask.
your-recursion-in-names-ends-910e56 = { $names }的递归会结束，但深度超过了 Python 默认的上限。
# Your variable {names}, declared at line {line}, is read before it has a value. Started at 0, it gets this input right.
your-variable-names-declared-at-fe97c3 = 第{ $line }行声明的变量{ $names }还没有值就被读取了。把它初始化为 0，这个输入就答对了。
# a move scores the coins that it leaves
a-move-scores-the-coins-9e4669 = 每步的得分是剩下的硬币
# a move scores the coins that it takes
a-move-scores-the-coins-adcd4c = 每步的得分是拿走的硬币
# always take as few coins as are allowed
always-take-as-few-coins-56ca83 = 总是拿最少的枚数
# always take from the left
always-take-from-the-left-98dbdd = 总是从左端拿
# always take from the right
always-take-from-the-right-3295a9 = 总是从右端拿
# coins are taken from the right end
coins-are-taken-from-the-0402e5 = 硬币从右端拿
# coins are taken only from the left
coins-are-taken-only-from-5eaaca = 硬币只能从左端拿
# coins may be taken from either end
coins-may-be-taken-from-d3878f = 硬币从两端都能拿
# grab what is worth most now
grab-what-is-worth-most-87cfdc = 拿眼前价值最高的
# look only one move ahead
look-only-one-move-ahead-a3cac4 = 只往后看一步
# take as many coins as are allowed
take-as-many-coins-as-d340c3 = 总是拿最多的枚数
# take as much as is allowed now
take-as-much-as-is-973094 = 每次都尽量多拿
# take coins for as long as they are positive
take-coins-for-as-long-e1a576 = 只要硬币是正的就继续拿
# taking the last coin loses
taking-the-last-coin-loses-62494d = 拿到最后一枚的人输
# taking the last coin wins
taking-the-last-coin-wins-ed46e0 = 拿到最后一枚的人赢
# the limit is twice the largest take so far, and so never falls
the-limit-is-twice-the-625c5d = 上限是目前拿过最多枚数的两倍，所以不会下降
# the limit is twice the last take, and so can fall again
the-limit-is-twice-the-4d8b36 = 上限是上一步所拿枚数的两倍，所以可能再下降
# the limit on a take never grows
the-limit-on-a-take-4506ef = 可拿数量的上限不会增加
# the takes are {takes}
the-takes-are-takes-4d53ca = 每次可拿{ $takes }枚
# {caller} calls {callee}
caller-calls-callee-2c2813 = { $caller }调用{ $callee }
# {what}: that gives its answers on {inputs} inputs. {advice}
what-that-gives-its-answers-298b1d = { $what }：照这个想法算，{ $inputs }个输入的答案都和你的相同。{ $advice }

## coinrow-judge/src/words/mod.rs

# asking your code about other inputs
asking-your-code-about-other-b58e64 = 正在用其他输入测试你的程序
# checking a patch
checking-a-patch-82c46e = 正在验证修正
# following what your code does
following-what-your-code-does-e9bc96 = 正在追踪你的程序
# trying small changes
trying-small-changes-4f4b24 = 正在尝试小幅修改

## coinrow-judge/src/words/moves.rs

# Any perfect play passes, but yours has a mistake. {mistake}
any-perfect-play-passes-but-8ad2ef = 任何最佳走法都能通过，但你的走法有失误。{ $mistake }
# At turn {turn} your answer has {words}, which is no legal move there in the problem's notation.
at-turn-turn-your-answer-789b3a = 你的答案在第{ $turn }步是{ $words }，按题目的记法，这在当时不是合法的走法。
# Your answer has no move for turn {turn}, where the game is not over.
your-answer-has-no-move-42b849 = 游戏还没结束，你的答案却没有第{ $turn }步。
# Your moves are perfect, but the answer is not laid out as the problem asks, or has more after it.
your-moves-are-perfect-but-855030 = 你的走法都是最佳的，但答案的格式不符合题目要求，或后面多了东西。
# Your moves are perfect, but the rest of the answer is wrong.
your-moves-are-perfect-but-b3e7d4 = 你的走法都是最佳的，但答案的其余部分错了。

## coinrow-judge/src/words/note.rs

# after the code had twice run out of time or printed without end, the {left} larger cases were not run, and count as failed
after-the-code-had-twice-2d25d4 = 程序两度超时或不停输出，所以较大的{ $left }个测试用例没有运行，都算未通过
# at full size your code took {took} s here, and the judge allows {allowed} s
at-full-size-your-code-3353cc = 在最大规模下，你的程序在这里花了{ $took }秒，而评测系统只给{ $allowed }秒
# crashes on {input}: {got}
crashes-on-input-got-0dc503 = 在输入{ $input }时崩溃：{ $got }
# from half size to full size your code got {factor} times slower, and this problem's limits call for about {allowed} times; it may be too slow for the judge
from-half-size-to-full-65fefc = 规模从一半增加到最大时，你的程序慢了{ $factor }倍，而按这一题的限制应该只慢约{ $allowed }倍；在评测系统上可能超时
# is wrong on {input}: expected {expected}, got {got}
is-wrong-on-input-expected-b3c895 = 在输入{ $input }时答错：应为{ $expected }，得到{ $got }
# line {line} names the file {name}, which is not there when your code is judged
line-line-names-the-file-41f80c = 第{ $line }行用到文件{ $name }，但评测时没有这个文件
# on a row that newer versions of the statement allow and older ones do not
on-a-row-that-newer-5085fd = 对于新版题目允许、旧版不允许的输入
# on larger inputs {got}. That is no fault of your code; the coinrow command has room for them
on-larger-inputs-got-that-55a7f9 = 输入较大时{ $got }。这不是你的程序的错；coinrow 命令行工具能运行这些输入
# on more coins than the judge's own tests seem to hold
on-more-coins-than-the-ba6ed6 = 硬币比评测系统的测试用例看起来还多时
# once, but not when run again plainly in a fresh process
once-but-not-when-run-e1826c = 曾有一次（在新的进程里直接重新运行则没有再发生）
# outside the judge's limits, with a longer row
outside-the-judge-s-limits-66cb56 = 超出题目限制、硬币更多时
# outside the judge's limits, with an empty row
outside-the-judge-s-limits-87d82f = 超出题目限制、没有硬币时
# outside the judge's limits, with any length or sum
outside-the-judge-s-limits-066f8f = 超出题目限制、长度与总和不限奇偶时
# outside the judge's limits, with large values
outside-the-judge-s-limits-5b4664 = 超出题目限制、价值很大时
# outside the judge's limits, with larger counts
outside-the-judge-s-limits-686dae = 超出题目限制、枚数更大时
# outside the judge's limits, with negative coins
outside-the-judge-s-limits-141efe = 超出题目限制、有负的硬币时
# outside the judge's limits, with zeros
outside-the-judge-s-limits-35adf8 = 超出题目限制、有价值为 0 的硬币时
# rows of even length
rows-of-even-length-1f59dc = 长度为偶数的输入
# rows of even length with an odd sum
rows-of-even-length-with-c1ddef = 长度为偶数且总和为奇数的输入
# rows with an odd sum
rows-with-an-odd-sum-7c916b = 总和为奇数的输入
# shrinking reached its limit, so a smaller input may fail too
shrinking-reached-its-limit-so-7e4591 = 缩小输入的次数已达上限，所以可能还有更小的反例
# strings with up to {most} plus signs
strings-with-up-to-most-bbeabd = 加号不超过{ $most }个的字符串
# the inputs that this browser has room for
the-inputs-that-this-browser-2c9059 = 这个浏览器跑得动的输入
# the judge states no limits, so the ones that this input keeps to are ours: {limits}
the-judge-states-no-limits-2947d2 = 题目没有写明限制，所以这个输入依据的是我们定的限制：{ $limits }
# the process ended inside your function, as it does on a call of exit; return the answer
the-process-ended-inside-your-e1e235 = 进程在你的函数里结束了，像是调用了 exit；请返回答案
# this input is outside the limits that `coinrow problems` shows, so a judge would not give it
this-input-is-outside-the-6f9a5a = 这个输入超出 `coinrow problems` 列出的限制，所以评测系统不会给这种输入
# this rests only on the answers that you gave; the coinrow command tests it on hundreds
this-rests-only-on-the-974593 = 这个判断只根据你填的答案；coinrow 命令行工具会用数百个输入来验证
# times out on {input}
times-out-on-input-171831 = 在输入{ $input }时超时
# within this problem's limits first always wins, so `return true` passes too; add --beyond to test your method on other rows
within-this-problem-s-limits-f355fb = 在这一题的限制下先手必胜，所以 `return true` 也能通过；加上 --beyond 可用其他输入检验你的方法
# your code answers {win} on a draw, where `coinrow judge` answers {loss}; the statement does not say, so either passes
your-code-answers-win-on-0a86aa = 平局时你的程序回答{ $win }，`coinrow judge` 回答{ $loss }；题目没有规定，所以两者都算通过
# your code is so slow that some of the planned runs were left out; on a faster machine the check may find more
your-code-is-so-slow-0e6892 = 你的程序太慢，有些预定的测试没有运行；在较快的电脑上可能会找到更多问题
# your function returned nothing here; the judge takes what it returns, not what it prints
your-function-returned-nothing-here-ea964b = 你的函数在这里没有返回值；评测系统看的是返回值，不是输出的内容
# {when}, your code {fails}
when-your-code-fails-4db9e2 = { $when }，你的程序{ $fails }

## coinrow-judge/src/words/page.rs

# Note: {note}.
note-note-64619f = 注意：{ $note }。
# The true table
the-true-table-0db9dd = 正确的表
# Your table beside the true one
your-table-beside-the-true-88c1e9 = 你的表与正确的表

## coinrow-judge/src/words/parting.rs

# Each first move, with {play} after it (your own code is right on each row that is left):
each-first-move-with-play-7fed2e = 以下是先手的每一种走法，之后{ $play }（剩下的每种局面，你的程序都答对了）：
# Each first move, with {play} after it:
each-first-move-with-play-64b379 = 以下是先手的每一种走法，之后{ $play }：
# First has no move.
first-has-no-move-0bde78 = 先手无法走。
# First takes
first-takes-2c0538 = 先手拿
# No play gives your answer, however badly either player chooses.
no-play-gives-your-answer-b00f00 = 不论双方走得多差，都不可能得到你的答案。
# No play gives your answer. It is the sum of all the coins, as if second never took any.
no-play-gives-your-answer-de24ba = 任何走法都得不到你的答案。它是所有硬币的总和，就像后手一枚也没拿。
# Some first moves, the best among them, with {play} after each:
some-first-moves-the-best-de4f54 = 以下是先手的几种走法（含最佳走法），之后{ $play }：
# W is a win for first, L a loss, and ! an answer that is wrong.
w-is-a-win-for-a25fc1 = W 表示先手必胜，L 表示先手必败，! 标出错的答案。
# Your answer comes from a play like this
your-answer-comes-from-a-bc1006 = 你的答案来自这样的走法
# Your answer needs a play like this
your-answer-needs-a-play-b40fd3 = 要这样走才会得到你的答案
# and leaves
and-leaves-dde681 = 剩下
# and so on
and-so-on-653f76 = 以此类推
# best play
best-play-b5ba5d = 双方都不犯错
# coins
coins-8e4139 = 枚数
# first's best play against greed
first-s-best-play-against-cfbf87 = 先手以最佳策略对付贪心的后手
# loses
loses-606699 = 必败
# nothing
nothing-527dae = 无
# so first ends
so-first-ends-cede44 = 先手比后手
# true
true-4db211 = 正确
# where second scores
where-second-scores-cb323f = 后手可得
# where second, to move,
where-second-to-move-eff429 = 轮到后手
# wins
wins-0114d3 = 必胜
# yours
yours-543b67 = 你的
# {own} to {other}
own-to-other-9e7896 = { $own }比{ $other }
# {own} to {other}, a margin of {margin}
own-to-other-a-margin-5738bb = { $own }比{ $other }，分差{ $margin }
# {start}: {turns}. But with {rest} left, {player} would not take {played}, since {better} does better.
start-turns-but-with-rest-b3a3cc = { $start }：{ $turns }。但剩下{ $rest }时，{ $player }不会拿{ $played }，因为拿{ $better }更好。

## coinrow-judge/src/words/problem.rs

# (coinrow's choice: the judge's are not known)
coinrow-s-choice-the-judge-00da42 = （题目的限制不明，这是 coinrow 定的）
# , for each count from 1 to n, on one line
for-each-count-from-to-22b22d = ；1 到 n 的每个枚数各答一次，写在同一行
# , for each count, on one line
for-each-count-on-one-025614 = ；每个枚数各答一次，写在同一行
# 1 among them
among-them-f06fd5 = 其中有 1
# K 1 to {largest}
k-to-largest-e58900 = K 为 1 到{ $largest }
# a list of whole numbers like [1,5,2]
a-list-of-whole-numbers-441302 = 整数数组，例如 [1,5,2]
# a string like "++-+"
a-string-like-9cca99 = 字符串，例如 "++-+"
# an odd sum
an-odd-sum-bc3dfe = 总和为奇数
# any best first move, as {form}
any-best-first-move-as-34e66f = 任一个最佳的第一步，写成{ $form }
# ascending
ascending-a0bf18 = 由小到大
# cannot happen
cannot-happen-81d32d = 不会发生
# counts
counts-59ffbb = 枚数
# counts as a win for first
counts-as-a-win-for-aaf03d = 算先手赢
# counts as a win for second
counts-as-a-win-for-d4bcfd = 算后手赢
# first's total
first-s-total-3660c0 = 先手的总分
# first's total minus second's
first-s-total-minus-second-38c007 = 先手的总分减去后手的总分
# first's total, then second's
first-s-total-then-second-d692b1 = 先手的总分，接着是后手的总分
# for each case: {case}, and then a 0
for-each-case-case-and-1d1ad4 = 每个测试用例：{ $case }；最后以 0 结束
# k takes
k-takes-07d615 = k 个可拿数量
# m values
m-values-0fdf33 = m 个价值
# n and m {fewest} to {longest}, values {least} to {most}
n-and-m-fewest-to-c40bb3 = n 和 m 为{ $fewest }到{ $longest }，价值为{ $least }到{ $most }
# n even
n-even-8fa340 = n 为偶数
# n {fewest} to {longest}, {values} {least} to {most}
n-fewest-to-longest-values-c57e80 = n 为{ $fewest }到{ $longest }，{ $values }为{ $least }到{ $most }
# n {least} to {most}
n-least-to-most-f62fdb = n 为{ $least }到{ $most }
# needs no rule, since the answer is a number
needs-no-rule-since-the-084dba = 答案是数字，不需要规定
# needs no rule, since the answer names no winner
needs-no-rule-since-the-c12fcb = 答案不含胜者，不需要规定
# not stated; judge answers {loss}, and check takes either answer
not-stated-judge-answers-loss-f62ed0 = 题目没有规定；judge 回答{ $loss }，check 则两种答案都接受
# one case on each line: {case}
one-case-on-each-line-10bfba = 每行一个测试用例：{ $case }
# runs of up to {longest}
runs-of-up-to-longest-29d165 = 连续的硬币最多{ $longest }枚
# second's total
second-s-total-6485d3 = 后手的总分
# the moves of any perfect game, each as {form}
the-moves-of-any-perfect-034572 = 双方都不犯错的任一局的走法，每步写成{ $form }
# the number of cases, then for each: {case}
the-number-of-cases-then-944564 = 测试用例的个数，接着每个测试用例：{ $case }
# the number of coins
the-number-of-coins-e43911 = 拿的枚数
# the number of the case
the-number-of-the-case-7f51c7 = 测试用例的编号
# the values taken, with + between them
the-values-taken-with-between-bfb6ab = 拿走的价值，以 + 相连
# up to {most}
up-to-most-40f860 = 最多{ $most }
# up to {most} cases
up-to-most-cases-5c6cd2 = 最多{ $most }个测试用例
# values
values-34474c = 价值
# {count} distinct takes from 1 to {largest}
count-distinct-takes-from-to-e596b6 = { $count }个互不相同的可拿数量，范围是 1 到{ $largest }
# {count} takes
count-takes-6f20cd = { $count }个可拿数量
# {count} takes, which may repeat or be more than n
count-takes-which-may-repeat-f82d13 = { $count }个可拿数量，可能重复或大于 n
# {fewest} to {longest} signs
fewest-to-longest-signs-1525fa = { $fewest }到{ $longest }个符号
# {how_many} {values}
how-many-values-d5efb3 = { $how_many }个{ $values }
# {seconds} s
seconds-s-fdb943 = { $seconds }秒
# {values} {least} to {most}
values-least-to-most-3a2614 = { $values }为{ $least }到{ $most }
# {values}, one to a line
values-one-to-a-line-1ff1da = { $values }，每行一个
# {values}, over one or more lines
values-over-one-or-more-1eb54f = { $values }，可分成多行
# {win} if first wins, {loss} if second does{each}
win-if-first-wins-loss-e757ed = 先手赢则为{ $win }，后手赢则为{ $loss }{ $each }

## coinrow-judge/src/words/report.rs

# on {part}: no fault there in {problem}. See the notes.
on-part-no-fault-there-8b9cef = ：在{ $part }上，没有找到{ $problem }的错误。请看下面的注意事项。
# on {problem}.
on-problem-593e9a = ：{ $problem }。
# only on {part}: no fault there in {problem}, but others fail. See the notes.
only-on-part-no-fault-9e20b9 = ，但仅限{ $part }：{ $problem }的这类输入没有错误，其他输入则会出错。请看下面的注意事项。
# … (--json has all of it)
json-has-all-of-it-0de158 = ……（完整内容请用 --json）
# (nothing)
nothing-ddd19f = （没有输出）
# 1 case
case-d334af = 1 个测试用例
# : no fault in {cases} of {problem}, but see the notes.
no-fault-in-cases-of-991fb7 = ：{ $problem }的{ $cases }都没有错误，但请看下面的注意事项。
# : no fault in {cases} of {problem}.
no-fault-in-cases-of-db0742 = ：{ $problem }的{ $cases }都没有错误。
# Compile error.
compile-error-b8662c = 编译错误。
# Crash
crash-a6bc12 = 运行错误
# Expected
expected-8659f1 = 预期
# Got
got-baa64f = 实际
# Not covered: any other input.
not-covered-any-other-input-7a38f1 = 未覆盖：其他任何输入。
# Not covered: cases that were not tried, and the judge's own time and memory limits.
not-covered-cases-that-were-8b109b = 未覆盖：没有试到的测试用例，以及评测系统的时间和内存限制。
# Not covered: cases that were not tried, inputs outside the limits (--beyond tries some), and the judge's own time and memory limits.
not-covered-cases-that-were-c42b2d = 未覆盖：没有试到的测试用例、超出限制的输入（--beyond 会试一部分），以及评测系统的时间和内存限制。
# Prints
prints-e1cb06 = 输出
# Replay
replay-ff9139 = 重现
# Stderr
stderr-f7edb4 = 错误输出
# Timeout
timeout-82d97e = 超时
# Wrong answer
wrong-answer-afeb33 = 答案错误
# {count} cases
count-cases-9ad557 = { $count }个测试用例

## coinrow-py/python/coinrow/_words.py

# `measure` is {measure}; use 'total' or 'margin'
measure-is-measure-use-total-fa219b = `measure` 是{ $measure }；请使用 'total' 或 'margin'
# `seed` must be a whole number from 0, and `time_limit` a number of seconds up to 86400
seed-must-be-a-whole-d0b3cf = `seed` 必须是从 0 起的整数，`time_limit` 必须是不超过 86400 的秒数
# `{name}` is empty; give it a value, or leave it out
name-is-empty-give-it-6d100a = `{ $name }` 是空的；请给它一个值，或省略它
# note: {note}
note-note-f710ff = 注意：{ $note }
# that method has no object; pass its class, as in coinrow.check(problem, Solution)
that-method-has-no-object-0bcd46 = 这个方法没有所属的对象；请传入它的类，例如 coinrow.check(problem, Solution)
# the function does not fit {problem}; make it take the input, and return the answer
the-function-does-not-fit-ab26d0 = 这个函数不适用于{ $problem }；请让它接受输入，并返回答案
# the function is out of time and cannot be stopped; restart Python, and use `coinrow check`
the-function-is-out-of-53f305 = 函数已经超时，而且停不下来；请重新启动 Python，改用 `coinrow check`
# this Python caps recursion through lru_cache and its like, so large cases need `coinrow check`
this-python-caps-recursion-through-c10313 = 这个版本的 Python 会限制经过 lru_cache 等函数的递归深度，所以大的测试用例要用 `coinrow check`
# {name} has no one method to call; pass a function, or a method as in Solution().solve
name-has-no-one-method-8bb722 = 看不出该调用{ $name }的哪个方法；请传入函数，或像 Solution().solve 这样的方法
# {name} has too many digits; a coin has up to 19, and up to 9 after the point
name-has-too-many-digits-391f99 = { $name }的位数太多；硬币最多 19 位数，小数点后最多 9 位
# {name} is a float past 2**53, so it may be rounded already; pass an int or a Decimal
name-is-a-float-past-b617f1 = { $name }是超过 2**53 的浮点数，可能已经失真；请传入 int 或 Decimal
# {name} is a list where a coin should be; pass a row, or a list of rows
name-is-a-list-where-500f99 = 这里应该是硬币，{ $name }却是列表；请传入一排硬币，或由多排组成的列表
# {name} is a {type}, which is no row; pass a list of numbers, or text
name-is-a-type-which-185752 = { $name }是{ $type }，不是一排硬币；请传入数字的列表，或文字
# {name} is {value}, not a number; pass an int, a Decimal or a float
name-is-value-not-a-7f5873 = { $name }是{ $value }，不是数字；请传入 int、Decimal 或 float

## coinrow-py/src/words.rs

# `answer` is {text}; use "win", "total" or "margin"
answer-is-text-use-win-b7e827 = `answer` 是{ $text }；请使用 "win"、"total" 或 "margin"
# {id} has more input than one row; give a whole program to `coinrow check {id}`
id-has-more-input-than-a37113 = { $id }的输入不只一排硬币；请把完整的程序交给 `coinrow check { $id }`

## coinrow-web-check/src/words.rs

# exit status: {status}
exit-status-status-9b4ad3 = 退出码：{ $status }
# it may use something that Python in a browser lacks; use the coinrow command
it-may-use-something-that-525230 = 它可能用了浏览器里的 Python 没有的功能；请改用 coinrow 命令行工具
# it uses a library or a part of Node.js that the page lacks; use the coinrow command
it-uses-a-library-or-40d436 = 它用了这个页面没有的库或 Node.js 功能；请改用 coinrow 命令行工具
# looking for an input that breaks your code
looking-for-an-input-that-22b42a = 正在寻找能让你的程序出错的输入
# the browser could not run the code ({why}); try again, or use the coinrow command
the-browser-could-not-run-24fa4d = 浏览器无法运行这份代码（{ $why }）；请再试一次，或改用 coinrow 命令行工具
# the browser's limit of {seconds} s ran out
the-browser-s-limit-of-cf4bb2 = 超过了浏览器{ $seconds }秒的时限
# the browser's memory ran out
the-browser-s-memory-ran-ced653 = 浏览器的内存用完了
# the stack ran out
the-stack-ran-out-6f382e = 栈空间用完了
# this is what the page's JavaScript parser says
this-is-what-the-page-e11083 = 以上是这个页面的 JavaScript 解析器的信息
# this is what the page's Python 3 says
this-is-what-the-page-04d3db = 以上是这个页面的 Python 3 的信息
# this looks like Python 2, and the page has only Python 3; port it, or use the coinrow command
this-looks-like-python-and-c01798 = 这看起来是 Python 2，但这个页面只有 Python 3；请改写，或改用 coinrow 命令行工具
# this page cannot run {language}; use the coinrow command
this-page-cannot-run-language-78b067 = 这个页面无法运行{ $language }；请改用 coinrow 命令行工具

## coinrow-web/check/page/check.html

# Also try inputs outside the judge’s limits (--beyond)
also-try-inputs-outside-the-cc478c = 也测试超出题目限制的输入（--beyond）
# Check finds the smallest input that breaks your code, names the mistake, and proves a patch. Your code runs only when you ask, and cannot reach the network.
check-finds-the-smallest-input-c43189 = “检查”会找出让你的程序出错的最小输入，说明错在哪里，并给出验证过的修正。代码只在你要求时运行，而且无法连上网络。
# Check my code
check-my-code-07965a = 检查我的代码
# Code’s language
code-s-language-2cb5d3 = 编程语言
# Explain my answers
explain-my-answers-b8dae6 = 分析我的答案
# More options
more-options-bff24c = 更多选项
# Open a file
open-a-file-53c046 = 打开文件
# Or, with nothing to install: what does your code print for these inputs?
or-with-nothing-to-install-bd6c92 = 或者，什么都不必安装：输入下列内容时，你的程序输出什么？
# Paste a solution, or drop its file here. Python and JavaScript run in this page.
paste-a-solution-or-drop-9c6d21 = 粘贴解答，或把文件拖到这里。Python 和 JavaScript 可以直接在这个页面运行。
# Problem
problem-448c5c = 题目
# Run it yourself, and give as many answers as you like. One wrong answer is explained; with all of them, the mistake may be named.
run-it-yourself-and-give-068353 = 请自己运行，想填几个答案都可以。只要有一个答错就会有解说；全部填完，还可能指出是哪一种错误。
# The one to call, if it has another name than the judge’s (--function)
the-one-to-call-if-c51ad0 = 要调用的函数，名称和题目规定的不同时才需要填（--function）
# This report is for the code as it was. Check again to see what your change does.
this-report-is-for-the-97cc26 = 这份报告针对的是修改前的代码。再检查一次，就能看到修改的效果。
# Try an example
try-an-example-cbdb54 = 试试示例
# What the problem asks
what-the-problem-asks-8a5687 = 题目的要求
# Your code
your-code-bb709d = 你的代码

## coinrow-web/check/page/footer.html

# Licences
licences-5d8e29 = 许可证

## coinrow-web/check/page/mode.html

# Check
check-592c8d = 检查

## coinrow-web/check/page/words.js

# Apply the patch and check again
apply-the-patch-and-check-d26d24 = 应用修正并重新检查
# Not checked: {why}.
not-checked-why-28913e = 未检查：{ $why }。
# Not explained: {why}.
not-explained-why-27a8be = 没有解说：{ $why }。
# Play this row against the engine
play-this-row-against-the-974b79 = 用这排硬币和电脑对战
# Recognise it from the code
recognise-it-from-the-code-745fab = 按代码自动判断
# The coinrow command can. Pick the problem to see what to run, and for some questions that need no compiler.
the-coinrow-command-can-pick-2986ba = coinrow 命令行工具可以。选好题目，就能看到要运行的命令，以及几个不需要编译器的问题。
# The coinrow command can. Save your code as {file}, and run:
the-coinrow-command-can-save-a20073 = coinrow 命令行工具可以。请把代码存成{ $file }，然后运行：
# This code does not show which problem it is for. Pick it under Problem.
this-code-does-not-show-b73863 = 从代码看不出是哪一题。请在“题目”里选择。
# This code fits several problems. Which is yours?
this-code-fits-several-problems-2034b7 = 这份代码符合好几题。你做的是哪一题？
# This code is too long for a link.
this-code-is-too-long-658f6d = 代码太长，放不进链接。
# This code looks like it is for another problem than the one picked.
this-code-looks-like-it-d88786 = 这份代码看起来不是你选的那一题。
# This page cannot run {language}
this-page-cannot-run-language-3a3d31 = 这个页面无法运行{ $language }
# any code for this game
any-code-for-this-game-71cf17 = 这种游戏的任何代码
# checking needs a newer browser: Chrome or Edge 137, Firefox 153 or Safari 27. Solve and Play work here
checking-needs-a-newer-browser-944156 = 检查功能需要较新的浏览器：Chrome 或 Edge 137、Firefox 153、Safari 27。“求解”和“对战”仍然可用
# no answer is given; give at least one
no-answer-is-given-give-67c954 = 还没有填任何答案；请至少填一个
# not given
not-given-8e206e = 未填
# starting Python
starting-python-601d0d = 正在启动 Python
# the checker could not run; reload the page, or use the coinrow command
the-checker-could-not-run-d3666f = 检查功能无法运行；请刷新页面，或改用 coinrow 命令行工具
# there is no code to check; paste a solution first
there-is-no-code-to-98fa16 = 没有可检查的代码；请先粘贴解答
# this code
this-code-daf56e = 这份代码
# you pressed Stop
you-pressed-stop-65989c = 你按了“停止”
# {count} runs
count-runs-dc16eb = 已运行{ $count }次
# {what} (recognised)
what-recognised-f948e5 = { $what }（自动判断）

## coinrow-web/page/index.html

# , not perfect
not-perfect-e0c45a = ，而非最佳策略
# 1,3,4 or 1..5, or any, squares, primes, fibonacci, powers:2 or divisors
or-or-any-squares-primes-792217 = 1,3,4 或 1..5，或是 any、squares、primes、fibonacci、powers:2、divisors
# 2 × largest take
largest-take-6d038e = 拿过最多枚数的 2 倍
# 2 × last take
last-take-a8724f = 上一步枚数的 2 倍
# : a move may split a row
a-move-may-split-a-501364 = ：一步可以把一排分成两段
# : the ends are joined
the-ends-are-joined-111aba = ：首尾相接
# : the last move loses
the-last-move-loses-547059 = ：走最后一步的人输
# A number for a row that says how it plays beside others. Values combine by xor: binary addition with no carry.
a-number-for-a-row-8757de = 代表一排硬币的数字，决定它和其他排并存时的胜负。各排的值用 xor 合并，也就是不进位的二进制加法。
# A stronger shade is a larger entry.
a-stronger-shade-is-a-2bbdd0 = 颜色越深，数值越大。
# All that a player scores from there on; and that minus what the other scores.
all-that-a-player-scores-ffc0d5 = 一方从该局面起的全部得分；以及它减去另一方得分的差。
# An entry so small that it needs no other. Filling starts there.
an-entry-so-small-that-8e1c2d = 小到不必依靠其他格子的情况。填表从这里开始。
# As textbooks write it
as-textbooks-write-it-8991e9 = 教科书的写法
# Base case
base-case-f64745 = 边界条件
# Best line
best-line-90b7a5 = 最佳路线
# Best play from here:
best-play-from-here-1599c7 = 接下来的最佳走法：
# Coins
coins-33fcab = 硬币
# Coins that a click takes
coins-that-a-click-takes-5ce933 = 点一下拿几枚
# Copy link
copy-link-23f990 = 复制链接
# Deal a new row
deal-a-new-row-8d27a0 = 换一排
# Easy
easy-6c3311 = 简单
# Engine, move for me
engine-move-for-me-9f967b = 替我走
# Entry
entry-9cbfed = 格子
# Everything runs on your device, and nothing is sent anywhere.
everything-runs-on-your-device-0fe37f = 一切都在你的设备上运行，不会发送任何数据。
# Fill by steps
fill-by-steps-35eb30 = 逐格填表
# Game
game-c27623 = 游戏
# Greedy
greedy-affc10 = 贪心
# Grundy value
grundy-value-1bbcd6 = SG 值
# Language
language-9a73db = 语言
# Legal moves
legal-moves-707e59 = 合法的走法
# Medium
medium-09be5f = 中等
# More rules, and how to read the text
more-rules-and-how-to-f2d9fd = 更多规则，以及文字的读法
# Move
move-7f2c2a = 确定
# Next ▶
next-e26b93 = 下一格 ▶
# None
none-304ff7 = 无
# None: two people
none-two-people-8a24ed = 无：双人对战
# Opponent
opponent-3d8e82 = 对手
# Paste numbers, a judge’s example, code or a column.
paste-numbers-a-judge-s-9cd045 = 可以粘贴数字、题目的示例、代码或一列数据。
# Perfect
perfect-e1adfe = 完美
# Play
play-29ab6f = 对战
# Play the best move
play-the-best-move-13aedd = 走最佳的一步
# Player to move
player-to-move-09d3e9 = 当前玩家
# Position
position-e27f34 = 局面
# Recurrence
recurrence-f95e59 = 转移方程
# Restart
restart-2f44ed = 重新开始
# Review
review-6ae556 = 复盘
# Settings in force
settings-in-force-3b4678 = 目前生效的设置
# Show answers
show-answers-11a3b4 = 显示答案
# Show margins, not totals
show-margins-not-totals-a52659 = 显示分差，而非总分
# Show the place
show-the-place-6234b8 = 显示出错的位置
# Step ▶
step-734bdc = 下一步 ▶
# Stop
stop-4b7f77 = 停止
# Sum, rest
sum-rest-cae8b2 = 总和、其余
# Take from an end; more value wins.
take-from-an-end-more-b23c37 = 从任一端拿，总分高者胜。
# Take from the left; more value wins.
take-from-the-left-more-8665ab = 从左端拿，总分高者胜。
# The chosen entry, worked out
the-chosen-entry-worked-out-0d6874 = 所选格子的计算过程
# The coins that are left
the-coins-that-are-left-078087 = 剩下的硬币
# The coins that are left. How they came about does not matter.
the-coins-that-are-left-01d1ff = 剩下的硬币。至于怎么走到这里，并不重要。
# The formula that makes an entry from the entries that it reads: those of the positions that moves lead to. Textbooks call the table dp, for dynamic programming.
the-formula-that-makes-an-bec4f8 = 用其他格子算出某一格的公式，用到的是各种走法所通往的局面。教科书把这张表叫做 dp，也就是动态规划。
# The game
the-game-a840e9 = 游戏设置
# The game goes on. To print it all, first press “List the rest of the game”.
the-game-goes-on-to-fe10d3 = 后面还有。要完整打印，请先按“列出剩下的每一步”。
# The game tree
the-game-tree-8f2b81 = 博弈树
# The game, move by move
the-game-move-by-move-aefc7a = 逐步过程
# The last move wins. Give a count.
the-last-move-wins-give-bdc73e = 走最后一步者胜。请输入枚数。
# The moves so far
the-moves-so-far-e1f5eb = 目前走过的步
# The positions that a game passes through when both play perfectly.
the-positions-that-a-game-0ab660 = 双方都不犯错时，一局所经过的局面。
# The recurrence
the-recurrence-b10063 = 转移方程
# The result of one position for that player, if both play perfectly. The answer is the entry of the whole row. Pick any to see it worked out.
the-result-of-one-position-aa091f = 双方都不犯错时，当前玩家在某个局面的结果。整排硬币的那一格就是答案。点击任一格可以看计算过程。
# The table
the-table-3a108b = 动态规划表
# The tree
the-tree-af0a27 = 树状图
# There is no answer until the error is fixed.
there-is-no-answer-until-b0f725 = 修正错误之后才会有答案。
# This game is too long for a link.
this-game-is-too-long-098c5b = 这一局太长，放不进链接。
# This page needs JavaScript. It runs on your device, and sends nothing anywhere.
this-page-needs-javascript-it-2ecd62 = 这个页面需要 JavaScript。它在你的设备上运行，不会发送任何数据。
# Total, margin
total-margin-0bd657 = 总分、分差
# Two players take coins in turn. Who wins, by how much, and how?
two-players-take-coins-in-e46a84 = 两人轮流拿硬币。谁会赢？赢多少？怎么赢？
# Type a move
type-a-move-fc0204 = 输入走法
# Undo
undo-71fd4a = 悔棋
# Use that text here
use-that-text-here-908d7b = 在这里使用那段文字
# What some coins add up to; and what both players score after a move.
what-some-coins-add-up-a6ee01 = 几枚硬币加起来的价值；以及走一步之后，双方还能得到的分数合计。
# What to do
what-to-do-cf2e34 = 要做什么
# Whoever has the turn in a position, first or second.
whoever-has-the-turn-in-5c70ad = 在某个局面轮到的一方，可能是先手，也可能是后手。
# With no memo: work out every repeat again
with-no-memo-work-out-0fe11b = 不用记忆化：重复的局面每次都重算
# Working…
working-d55078 = 计算中…
# You are
you-are-bdbc16 = 你是
# coinrow: who wins this row of coins?
coinrow-who-wins-this-row-c10973 = coinrow：这排硬币谁会赢？
# it reads these, one move on
it-reads-these-one-move-c076ec = 它用到这些格子（一步之后）
# name or number
name-or-number-9bd0ab = 名称或编号
# or these, two moves on
or-these-two-moves-on-a5bdbf = 或这些格子（两步之后）
# the chosen entry
the-chosen-entry-3f293c = 所选的格子
# what it takes
what-it-takes-314b6d = 拿走的硬币
# what remains
what-remains-fd1d86 = 剩下的硬币
# ◀ Back
back-d60afe = ◀ 上一步
# ◀ Previous
previous-78ed57 = ◀ 上一格
# ★ marks the best line. A dashed box repeats a position that was met before; a memo is a store of such results.
marks-the-best-line-a-b82f05 = ★ 标出最佳路线。虚线框是先前遇过的局面；记忆化搜索就是把这些结果存起来。
# ★ on the best line
on-the-best-line-deed85 = ★ 在最佳路线上

## coinrow-web/page/words.js

# 1 coin left
coin-left-e1240b = 剩 1 枚
# Against greedy
against-greedy-257193 = 对手贪心时
# Against greedy from here
against-greedy-from-here-3d5bfe = 从这里起，对手贪心时
# Click a raised coin, or press {keys}.
click-a-raised-coin-or-9fe05b = 点击浮起的硬币，或按{ $keys }。
# Click a raised coin, or type a move and press {key}.
click-a-raised-coin-or-6a33a2 = 点击浮起的硬币，或输入走法再按{ $key }。
# Copied. The link opens what you see here.
copied-the-link-opens-what-31867e = 已复制。这个链接会打开你现在看到的内容。
# Drop {name}
drop-name-d763be = 取消{ $name }
# Each box has the coins that are left, and the margin that the player to move gains from there on.
each-box-has-the-coins-5c8498 = 每个方框里是剩下的硬币，以及当前玩家从那里起能取得的分差。
# Each box has the coins that are left, and whether the player to move wins.
each-box-has-the-coins-a663dd = 每个方框里是剩下的硬币，以及当前玩家是必胜还是必败。
# Each game keeps its own rules. The others’ are there when you switch back.
each-game-keeps-its-own-a67999 = 每种游戏各有自己的规则。切换回去时，原本的规则还在。
# Engine ({player})
engine-player-00b58b = 电脑（{ $player }）
# Entry {cell}: {value}
entry-cell-value-e63a83 = 格子{ $cell }：{ $value }
# Error: {error}.
error-error-628abb = 错误：{ $error }。
# Fill it all
fill-it-all-bcca5a = 全部填满
# First
first-ee3d49 = 先手
# From the start, with best play: {verdict}
from-the-start-with-best-a18587 = 从头开始、双方都不犯错时：{ $verdict }
# Game over
game-over-af2e74 = 游戏结束
# Game over.
game-over-272134 = 游戏结束。
# Game over: you lose
game-over-you-lose-848c1c = 游戏结束：你输了
# Game over: you win
game-over-you-win-814b0a = 游戏结束：你赢了
# Hide answers
hide-answers-19c075 = 隐藏答案
# List only the next moves
list-only-the-next-moves-cab95c = 只列出接下来几步
# List the rest of the game
list-the-rest-of-the-412b53 = 列出剩下的每一步
# Mistake: {slip}
mistake-slip-168be2 = 失误：{ $slip }
# No coins left
no-coins-left-12dd2a = 没有硬币了
# Not every legal move is listed, but the best is. Any can be typed.
not-every-legal-move-is-8cde1d = 没有列出全部的合法走法，但最佳走法在其中。任何走法都可以直接输入。
# Not every legal move is listed. Any can be typed.
not-every-legal-move-is-a4344c = 没有列出全部的合法走法。任何走法都可以直接输入。
# Pick one of the text’s first {count} games
pick-one-of-the-text-ab1f80 = 从文字里的前{ $count }局选一局
# Row {number}: {left}
row-number-left-1ed63f = 第{ $number }排：{ $left }
# Second
second-f486b7 = 后手
# The browser would not copy it. Copy the address instead: it opens what you see here.
the-browser-would-not-copy-40e3e7 = 浏览器不允许复制。请改为复制网址，它会打开你现在看到的内容。
# The engine is to move.
the-engine-is-to-move-53218f = 轮到电脑。
# The engine took {coins}.
the-engine-took-coins-f7cb9c = 电脑拿了{ $coins }。
# The first player is to move.
the-first-player-is-to-44e38f = 轮到先手。
# The first player took {coins}.
the-first-player-took-coins-e52028 = 先手拿了{ $coins }。
# The game goes on. Go to the last of these moves to see more.
the-game-goes-on-go-89aa7c = 后面还有。跳到这里的最后一步，就能看到更多。
# The link’s moves are shown up to the first bad one: {error}.
the-link-s-moves-are-ea7d49 = 链接里的走法只显示到第一个错误为止：{ $error }。
# The second player is to move.
the-second-player-is-to-72ca8d = 轮到后手。
# The second player took {coins}.
the-second-player-took-coins-804ad0 = 后手拿了{ $coins }。
# The text holds {count} games. Pick one
the-text-holds-count-games-926f7c = 文字里有{ $count }局，请选一局
# This game takes counts, so it has its own text. Your values are kept for when you switch back.
this-game-takes-counts-so-a6672d = 这种游戏要的是枚数，所以另有自己的文字。切换回去时，你输入的价值还在。
# This game takes values, so it has its own text. Your counts are kept for when you switch back.
this-game-takes-values-so-8b7b7d = 这种游戏要的是价值，所以另有自己的文字。切换回去时，你输入的枚数还在。
# This tree is too large to draw. Use fewer coins, or make some moves first.
this-tree-is-too-large-b12bf9 = 这棵树太大，画不出来。请减少硬币，或先走几步。
# Trying every move from here visits {visited} positions, and they all differ.
trying-every-move-from-here-a8d6e1 = 从这里枚举所有走法，会经过{ $visited }个局面，而且各不相同。
# Trying every move from here visits {visited} positions, but only {distinct} differ. A memo works each out once, and looks it up after that.
trying-every-move-from-here-eaa28a = 从这里枚举所有走法，会经过{ $visited }个局面，但其中只有{ $distinct }种。记忆化搜索每种只算一次，之后直接查表。
# Two players
two-players-cdf927 = 双人对战
# Use {name}: {value}
use-name-value-c507b6 = 使用{ $name }：{ $value }
# With perfect play
with-perfect-play-6de3ef = 双方都不犯错时
# With perfect play from here
with-perfect-play-from-here-532a74 = 从这里起，双方都不犯错时
# You ({player})
you-player-2f1325 = 你（{ $player }）
# You are to move.
you-are-to-move-2f39eb = 轮到你。
# You are {side}
you-are-side-e94fad = 你是{ $side }
# You took {coins}.
you-took-coins-40a59b = 你拿了{ $coins }。
# Your move.
your-move-50a6fc = 轮到你了。
# Your moves are kept for the game that they were made in. To return, undo this change or press the browser’s Back.
your-moves-are-kept-for-11567f = 你走过的步仍保留在原来那一局。想回去的话，请撤销这次修改，或按浏览器的“后退”。
# Your text came along. This game had another.
your-text-came-along-this-7a8707 = 你的文字跟着带过来了。这种游戏原本有另一段文字。
# answer
answer-848019 = 答案
# e.g. {move}
e-g-move-eda646 = 例如{ $move }
# game {number} of the text
game-number-of-the-text-e33fcd = 文字里的第{ $number }局
# not filled yet
not-filled-yet-540dc8 = 还没填
# on the best line
on-the-best-line-103e88 = 在最佳路线上
# repeats #{number}
repeats-number-207cef = 同 #{ $number }
# stopped before the answer was found; use fewer coins or simpler rules, or reload to try again
stopped-before-the-answer-was-ba9627 = 还没算出答案就停止了；请减少硬币或简化规则，或刷新再试一次
# the engine could not run; use a current browser with WebAssembly turned on
the-engine-could-not-run-e54f4a = 计算引擎无法运行；请使用较新、且启用了 WebAssembly 的浏览器
# this link has {field}; write {choices} there, or change any setting to go on without it
this-link-has-field-write-3cd9d9 = 这个链接里有{ $field }；请改成{ $choices }，或更改任一项设置来跳过它
# this link holds code, which this page cannot check; open it in coinrow-check.html
this-link-holds-code-which-71b63f = 这个链接带有代码，但这个页面无法检查；请用 coinrow-check.html 打开
# this link is damaged, or from a newer coinrow; paste the coins, or get the newer page
this-link-is-damaged-or-13ec21 = 这个链接已损坏，或来自较新的 coinrow；请直接粘贴硬币，或获取较新的页面
# {count} coins left
count-coins-left-5cf8d1 = 剩{ $count }枚
# {key} goes back.
key-goes-back-9598e3 = 按{ $key }回上一步。
# {key} undoes.
key-undoes-a42bd3 = 按{ $key }悔棋。
# {left}, in a circle: the last is next to the first
left-in-a-circle-the-e7faec = { $left }，围成一圈：最后一枚和第一枚相邻
# {setting}. Remove
setting-remove-dfadc4 = { $setting }。移除
# … {count} more …
count-more-2421d4 = … 另有{ $count }枚 …
# read by the chosen entry
read-by-the-chosen-entry-7acf38 = 所选格子会用到
# two moves on from the chosen entry
two-moves-on-from-the-675ab2 = 在所选格子的两步之后
# Take {taken}
take-taken-871707 = 拿{ $taken }

## coinrow-web/src/words.rs

# A move scores
a-move-scores-28c1c6 = 每步的得分
# Anywhere
anywhere-45bdff = 任意位置
# Coins per move
coins-per-move-94cdec = 每次可拿枚数
# Column
column-22c12a = 列
# Either end
either-end-3f4ea9 = 从两端拿
# Growing limit
growing-limit-6dd77a = 上限会增加
# Last coin
last-coin-dcbc67 = 抢最后一枚
# Layout
layout-f78842 = 排列方式
# Misère
mis-re-53cfcc = 反常规则
# No review: {why}.
no-review-why-78cf65 = 无法复盘：{ $why }。
# No table: {why}.
no-table-why-e9f866 = 没有表：{ $why }。
# One end
one-end-e341b3 = 从一端拿
# Second is greedy
second-is-greedy-1632b2 = 后手采取贪心
# costs {cost}; better was {better}
costs-cost-better-was-better-d31cea = 损失{ $cost }；拿{ $better }更好
# loss
loss-e7347b = 必败
# throws the win away; better was {better}
throws-the-win-away-better-4a97bc = 丢掉了必胜的局面；拿{ $better }更好
# win
win-0bf7cb = 必胜
# {text} is not a seed; give a whole number from 0
text-is-not-a-seed-96a344 = { $text }不是随机数种子；请给从 0 起的整数
# “{label}”
label-43e5d9 = “{ $label }”

## coinrow/src/words/columns.rs

# * marks the positions that perfect play passes through.
marks-the-positions-that-perfect-b9efff = * 标出双方都不犯错时会经过的局面。
# coin
coin-d24d06 = 硬币
# next coin
next-coin-08e58a = 下一枚

## coinrow/src/words/error.rs

# COINROW_VECTORS is {name}, not a set of instructions
coinrow-vectors-is-name-not-cc926d = COINROW_VECTORS 是{ $name }，不是指令集
# a circle
a-circle-c3e1ec = 围成一圈
# a circle has no simple table
a-circle-has-no-simple-c760c9 = 围成一圈时没有简单的表
# a circle with takes other than 1
a-circle-with-takes-other-a6d027 = 围成一圈且每次不只拿 1 枚
# a game
a-game-ca8b41 = 游戏名称
# a growing limit
a-growing-limit-3d0f7e = 上限会增加
# a layout
a-layout-7807a4 = 排列方式
# a level
a-level-304531 = 难度
# a list of outcomes
a-list-of-outcomes-555c2d = 列出胜负
# a setting
a-setting-d90744 = 设置项目
# a table of {len} coins is too big to read: the limit is {most} coins
a-table-of-len-coins-a59061 = { $len }枚硬币的表太大，不适合阅读：最多{ $most }枚
# a take
a-take-14ac88 = 可拿数量
# a take of 0 would be a pass, which no game allows
a-take-of-would-be-8bf603 = 拿 0 枚等于跳过一轮，任何游戏都不允许
# a value of {option}
a-value-of-option-f09851 = { $option }可用的值
# a way to grow
a-way-to-grow-195eea = 上限的增加方式
# a way to score
a-way-to-score-b220e2 = 计分方式
# add {setting}
add-setting-cfb677 = 加上{ $setting }
# an encoding
an-encoding-a5c0a8 = 编码
# an opponent to solve against
an-opponent-to-solve-against-86dbe2 = 可指定的对手
# brackets nest deeper than the limit of {most}
brackets-nest-deeper-than-the-2fd093 = 括号的层数超过{ $most }层的上限
# coin argument {number}
coin-argument-number-408b9d = 第{ $number }个硬币参数
# cut out the coins' column, which has no limit
cut-out-the-coins-column-2d56f1 = 只取出硬币那一列，那样就没有上限
# divisors are those of a count, but {game} is played on values
divisors-are-those-of-a-ac541f = 因数是对枚数而言的，但{ $game }用的是价值
# drop it
drop-it-c7de74 = 去掉它
# drop one
drop-one-2656c8 = 去掉其中一个
# give a plain file with {setting}
give-a-plain-file-with-229ff0 = 用{ $setting }给一般的文件
# give a readable text file
give-a-readable-text-file-bfa11b = 给可以读取的文本文件
# give one row
give-one-row-e7d583 = 只给一排
# give one row as one list
give-one-row-as-one-f76bcd = 把一排硬币写成一个数组
# give some coins
give-some-coins-237589 = 给一些硬币
# give the coins as a list
give-the-coins-as-a-2ebe3b = 把硬币写成数组
# give the moves with {setting}
give-the-moves-with-setting-e0f4b1 = 用{ $setting }给走法
# give the takes with {setting}
give-the-takes-with-setting-b5d84a = 用{ $setting }给每步拿的枚数
# give true or false
give-true-or-false-893371 = 给 true 或 false
# give {setting} N, the number of coins left, from 0 to {size}
give-setting-n-the-number-db999f = 给{ $setting } N，N 是剩下的枚数，从 0 到{ $size }
# give {setting} N,M: the coins left, from 0 to {size}, and the limit, from 1
give-setting-n-m-the-b27203 = 给{ $setting } N,M：N 是剩下的枚数，从 0 到{ $size }；M 是上限，从 1 起
# give {setting} X,Y with X at most Y, and Y at most {last}
give-setting-x-y-with-eaa44a = 给{ $setting } X,Y，其中 X 不大于 Y，Y 不大于{ $last }
# line {line}, column {column}
line-line-column-column-23009a = 第{ $line }行第{ $column }字
# misère play with these takes from anywhere
mis-re-play-with-these-9de6fb = 反常规则下从任意位置拿这些数量
# name auto, plain, counted, lines or cases
name-auto-plain-counted-lines-ff546f = 指定 auto、plain、counted、lines 或 cases
# name double-last or double-max
name-double-last-or-double-c12641 = 指定 double-last 或 double-max
# name easy, medium, perfect or greedy
name-easy-medium-perfect-or-8d3e61 = 指定 easy、medium、perfect 或 greedy
# name greedy
name-greedy-b0b3bf = 指定 greedy
# name one such as utf-8, gbk, big5, shift_jis or windows-1252
name-one-such-as-utf-4f5e9e = 指定 utf-8、gbk、big5、shift_jis、windows-1252 等编码
# name other takes
name-other-takes-fabe40 = 指定其他可拿数量
# name taken or remaining
name-taken-or-remaining-17d0be = 指定 taken 或 remaining
# name {last_coin} (I), {one_end} (II) or {either_end} (III)
name-last-coin-i-one-1af6d3 = 指定{ $last_coin }（I）、{ $one_end }（II）或{ $either_end }（III）
# name {names}
name-names-ac4699 = 指定{ $names }
# no legal move takes {typed}
no-legal-move-takes-typed-d8020b = 没有合法的走法能拿{ $typed }
# no period of this take set is proved within the limit of {most} coins
no-period-of-this-take-d6ff75 = 在{ $most }枚的上限内，证明不出这组可拿数量的周期
# no row of coins comes within the limit of {most} lines
no-row-of-coins-comes-71cee4 = 前{ $most }行（上限）里都没有硬币
# one-end keeps a long row in a temporary file, and that failed: {account}
one-end-keeps-a-long-4b3a46 = one-end 要把很长的一排存进临时文件，但失败了：{ $account }
# only {last_coin} with a fixed take set has Grundy values
only-last-coin-with-a-3e8ef4 = 只有可拿数量固定的{ $last_coin }才有 SG 值
# play {either_end}
play-either-end-774d41 = 改玩{ $either_end }
# play {last_coin}
play-last-coin-09298c = 改玩{ $last_coin }
# play {one_end} or {either_end}
play-one-end-or-either-5659f8 = 改玩{ $one_end }或{ $either_end }
# point TMPDIR at a folder with room
point-tmpdir-at-a-folder-1c3017 = 把 TMPDIR 指向空间足够的文件夹
# powers need a base of 2 or more
powers-need-a-base-of-9e0c95 = powers 的底数至少要是 2
# put the smaller take first
put-the-smaller-take-first-557306 = 把较小的数写在前面
# raise the limit on memory
raise-the-limit-on-memory-8f7f30 = 调高内存的上限
# read it without streaming
read-it-without-streaming-b665f8 = 不要用流式读取
# reading failed: {account}
reading-failed-account-a572a0 = 读取失败：{ $account }
# rows that split have no simple table
rows-that-split-have-no-d5b5f5 = 会分段的排没有简单的表
# separate the coins with spaces or commas
separate-the-coins-with-spaces-e84210 = 用空格或逗号隔开硬币
# set it to {names}
set-it-to-names-574513 = 把它设为{ $names }
# several rows have no simple table
several-rows-have-no-simple-03c7e7 = 多排硬币没有简单的表
# so many coins match that the line has more readings than the limit of {most} at once
so-many-coins-match-that-2feedb = 价值相同的硬币太多，这串走法的解读方式超过同时{ $most }种的上限
# solve with {setting} to see that game
solve-with-setting-to-see-d8a827 = 在 solve 加上{ $setting }来看那一局
# solve {setting}
solve-setting-faaeec = 改用 solve { $setting }
# solve {setting} scores every move instead
solve-setting-scores-every-move-04330e = 改用 solve { $setting }评估每一种走法
# takes that are divisors
takes-that-are-divisors-16dfec = 可拿数量为因数
# takes that are primes
takes-that-are-primes-bbfa70 = 可拿数量为质数
# taking from anywhere, where no period is found
taking-from-anywhere-where-no-814da0 = 从任意位置拿且找不到周期
# the file shrank while it was read
the-file-shrank-while-it-ffb0c6 = 文件在读取途中变小了
# the game is over and has no legal moves, so end the line before it
the-game-is-over-and-6517bc = 在这一步之前结束这串走法，因为游戏已经结束
# the game lasts longer than the limit of {most} moves for a playout
the-game-lasts-longer-than-424ed6 = 这一局的步数超过完整过程{ $most }步的上限
# the greedy game lasts longer than the limit of {most} moves
the-greedy-game-lasts-longer-45a42d = 贪心的这一局超过{ $most }步的上限
# the legal moves are {names}
the-legal-moves-are-names-264ce2 = 从合法的走法中选择：{ $names }
# the legal moves are {names}, and more
the-legal-moves-are-names-fabcdd = 从合法的走法中选择：{ $names }等
# the only legal move is {only}
the-only-legal-move-is-e19e78 = 改用唯一合法的走法{ $only }
# the range {low}..{high} is empty
the-range-low-high-is-2dd008 = 范围{ $low }..{ $high }是空的
# the table has no entry {entry}
the-table-has-no-entry-a8968e = 表里没有{ $entry }这一格
# the take set is empty
the-take-set-is-empty-b9a8ad = 没有任何可拿数量
# there are more legal moves than the limit of {most} for scoring them all
there-are-more-legal-moves-c2f6a1 = 合法的走法超过{ $most }种的上限，无法逐一评估
# these rules have no fast method, and the search needs more than its limit of {most} positions
these-rules-have-no-fast-8d6aa6 = 这些规则没有快速的解法，而搜索需要的局面超过{ $most }个的上限
# this game has more lists, labels and words than the limit of {most}
this-game-has-more-lists-5ec67a = 这一局的数组、标签和文字超过{ $most }个的上限
# this game has more rows or records than the limit of {most}
this-game-has-more-rows-4ed02f = 这一局的排数或记录数超过{ $most }的上限
# this needs about {most} MB of memory, and the system will not give that much
this-needs-about-most-mb-541fc3 = 这需要大约{ $most } MB 的内存，但系统不给这么多
# this needs more work than the limit of {most} steps
this-needs-more-work-than-6fd99f = 计算量超过{ $most }步的上限
# this row was streamed, and its coins were not kept
this-row-was-streamed-and-9a9717 = 这一排是以流式读取的，没有保留硬币
# this table is past the limit of {most} MiB
this-table-is-past-the-aac42f = 这张表格超过{ $most } MiB 的上限
# try again once nothing writes to it
try-again-once-nothing-writes-843cb1 = 等没有程序写入它时再试一次
# turn off {setting} to get the best move
turn-off-setting-to-get-7cc95a = 关掉{ $setting }，只求最佳走法
# turn off {setting} to get the best one
turn-off-setting-to-get-b3846a = 关掉{ $setting }，只求最佳的一种
# turn {turn}
turn-turn-9e4739 = 第{ $turn }步
# unset it
unset-it-84331c = 取消它
# use Game::with_counts
use-game-with-counts-85bf0b = 改用 Game::with_counts
# use Game::with_rows
use-game-with-rows-6c5b15 = 改用 Game::with_rows
# use at most that many coins, or smaller takes
use-at-most-that-many-28db73 = 不要超过这个枚数，或缩小可拿数量
# use fewer
use-fewer-ec4616 = 减少硬币
# use fewer coins or simpler rules
use-fewer-coins-or-simpler-0b5459 = 减少硬币，或简化规则
# use fewer coins, fewer rows or a smaller take set
use-fewer-coins-fewer-rows-fe7f18 = 减少硬币、排数或可拿数量
# use fewer coins, fewer rows or simpler rules
use-fewer-coins-fewer-rows-d8f12e = 减少硬币或排数，或简化规则
# with {grow}, {take} gives the opening limit, and {given} is not 1 up to a limit
with-grow-take-gives-the-948fe2 = 使用{ $grow }时，{ $take }是一开始的上限，但{ $given }不是从 1 到某个上限
# with {misere}, Grundy values do not decide this game, so it is searched
with-misere-grundy-values-do-96ebaa = 使用{ $misere }时，SG 值决定不了这一局，所以改用搜索
# write a row as [1,2] and several as [[1,2],[3,4]]
write-a-row-as-and-a6c7af = 把一排写成 [1,2]，多排写成 [[1,2],[3,4]]
# write it like 1..3, or any
write-it-like-or-any-a6f540 = 写成 1..3 这样，或写 any
# write it like powers:2
write-it-like-powers-ba451d = 写成 powers:2 这样
# write takes of 1 or more, like 1,3,4 or 1..5, or name any, squares, primes, fibonacci, powers:2 or divisors
write-takes-of-or-more-3b4daf = 写 1 以上的数，例如 1,3,4 或 1..5，或指定 any、squares、primes、fibonacci、powers:2、divisors
# {anywhere} makes each piece of a row a game of its own, and {grow} would tie them together
anywhere-makes-each-piece-of-f0dece = { $anywhere }让每一段成为独立的游戏，{ $grow }却会把它们绑在一起
# {anywhere} takes coins from the middle of a row, but {game} takes them from an end
anywhere-takes-coins-from-the-62d640 = { $anywhere }是从一排的中间拿，{ $game }却是从端点拿
# {circle} joins the ends of one row, and there are {rows}
circle-joins-the-ends-of-23914d = { $circle }是把一排的首尾相接，这里却有{ $rows }排
# {circle} needs both ends open, and {game} has one
circle-needs-both-ends-open-ad3b7b = { $circle }需要两端都能拿，{ $game }却只有一端
# {either_end} against a greedy second
either-end-against-a-greedy-d491c2 = { $either_end }且后手贪心
# {either_end} where a move scores what remains
either-end-where-a-move-e0c267 = { $either_end }且以剩下的硬币计分
# {either_end} with a growing limit has no simple table
either-end-with-a-growing-7a14d3 = 上限会增加的{ $either_end }没有简单的表
# {either_end} with takes other than 1
either-end-with-takes-other-7138a7 = { $either_end }且每次不只拿 1 枚
# {game} needs the coins' values, not counts
game-needs-the-coins-values-bb81a1 = { $game }需要硬币的价值，不是枚数
# {last_coin} has no margins
last-coin-has-no-margins-94b815 = { $last_coin }没有分差
# {last_coin} has no values for {option}
last-coin-has-no-values-aaf65c = { $last_coin }没有价值可供{ $option }使用
# {last_coin} needs counts, not values
last-coin-needs-counts-not-ea895c = { $last_coin }需要枚数，不是价值
# {len} coins are past the limit of {most} for {job}
len-coins-are-past-the-32bc51 = { $job }时最多{ $most }枚，{ $len }枚超过了上限
# {misere} is about who moves last, but {game} is won by the larger total
misere-is-about-who-moves-67915d = { $misere }看的是谁走最后一步，{ $game }却是总分高者胜
# {option} fixes second's moves, but reviews and tables are of perfect play by both
option-fixes-second-s-moves-27e6ad = { $option }固定了后手的走法，但复盘和表都假设双方不犯错
# {option} is about what coins are worth, and in {last_coin} they have no values
option-is-about-what-coins-0341cf = { $option }和硬币的价值有关，但{ $last_coin }的硬币没有价值
# {score} counts what is left of a row with two ends, and {circle} joins them
score-counts-what-is-left-5282dc = { $score }算的是有两端的一排还剩多少，{ $circle }却把两端接起来了
# {score} counts what is left of one row, and there are {rows}
score-counts-what-is-left-e9c055 = { $score }算的是一排还剩多少，这里却有{ $rows }排
# {start} is longer than the limit of {most} characters for one token
start-is-longer-than-the-09827c = { $start }超过单个词{ $most }个字符的上限
# {text} is not {what}
text-is-not-what-5f1e9c = { $text }不是{ $what }
# {typed} does not say where to take from
typed-does-not-say-where-1b5748 = { $typed }没有说明从哪里拿
# {typed} does not say which row
typed-does-not-say-which-d1a1a5 = { $typed }没有说明是哪一排
# {typed} is not a legal move
typed-is-not-a-legal-831ba0 = { $typed }不是合法的走法
# {typed} is not a move
typed-is-not-a-move-56d06b = { $typed }不是走法
# {typed} names no coin (coins count from 1)
typed-names-no-coin-coins-add418 = { $typed }指的硬币不存在（硬币从 1 起算）
# {typed} names no row (rows count from 1)
typed-names-no-row-rows-e89213 = { $typed }指的排不存在（排从 1 起算）

## coinrow/src/words/grundy.rs

# The player to move loses if the xor of the rows' values is 0, and wins otherwise.
the-player-to-move-loses-be52ce = 各排 SG 值的 xor 为 0 时，当前玩家必败，否则必胜。
# a circle of {coins}: the least that is not g[{count}-k] for any legal take k is {value}
a-circle-of-coins-the-4a5abf = 围成一圈的{ $coins }：不等于任何 g[{ $count }-k]（k 为可拿数量）的最小值是{ $value }
# row {row}, {coins}: g[{count}] = {value}
row-row-coins-g-count-bdcb70 = 第{ $row }排，{ $coins }：g[{ $count }] = { $value }
# But as the last move loses here, it is the other way round once no value is above 1.
but-as-the-last-move-be6c03 = 但这里是走最后一步的人输，所以当所有的值都不超过 1 时，胜负正好相反。
# To win, take {coins}. Its value goes from {own} to {left}, and the xor to {xor}.
to-win-take-coins-its-0fa6bb = 要获胜，就拿{ $coins }。这一排的值从{ $own }变成{ $left }，xor 变成{ $xor }。
# g[n] = the least of 0, 1, 2, … that is not g[a] xor g[b] for any move that leaves a coins on its left and b on its right
g-n-the-least-of-582c00 = g[n] = 0, 1, 2, ... 之中，不等于任何 g[a] xor g[b] 的最小值（某一步在左边留下 a 枚、右边留下 b 枚）
# g[n] = the least of 0, 1, 2, … that is not g[n-k] for any legal take k
g-n-the-least-of-163b9b = g[n] = 0, 1, 2, ... 之中，不等于任何 g[n-k] 的最小值（k 为可拿数量）
# g[n]: the Grundy value of a row of n coins.
g-n-the-grundy-value-f5316a = g[n]：一排 n 枚硬币的 SG 值（Grundy 值）。

## coinrow/src/words/input.rs

# "{found}" does not close "{open}"
found-does-not-close-open-35ddbe = "{ $found }" 和 "{ $open }" 不成对
# "{separator}{separator}" has no coin between its separators
separator-separator-has-no-coin-88ff9c = "{ $separator }{ $separator }" 的分隔符之间没有硬币
# a coin stands beside a row
a-coin-stands-beside-a-25de74 = 有一枚硬币落在整排之外
# a number in round brackets may be negative, or no coin at all
a-number-in-round-brackets-de7c6c = 小括号里的数字可能是负数，也可能根本不是硬币
# a quote that opens on this line makes one cell of it and the numbers below
a-quote-that-opens-on-f455c6 = 这一行的引号没有结束，把它和下面的数字并成了一个单元格
# a semicolon in brackets may repeat a coin, or part two
a-semicolon-in-brackets-may-e2243e = 括号里的分号可能表示重复一枚硬币，也可能是隔开两枚
# a space
a-space-5328d4 = 空格
# a tab
a-tab-919834 = Tab
# a very long list shares its game with another
a-very-long-list-shares-854a30 = 一个很长的数组和另一个数组同属一局
# call these value if they are the coins
call-these-value-if-they-8ebda5 = 把它们改称 value（如果它们就是硬币）
# check that no coin is missing, and remove the numbering
check-that-no-coin-is-c02f2b = 确认没有漏掉硬币，再去掉编号
# check that no coins are cut off, and add "{close}"
check-that-no-coins-are-bb4cd5 = 确认硬币没有被截断，再补上 "{ $close }"
# check the text
check-the-text-f35f71 = 检查文字
# close the quote, or remove it
close-the-quote-or-remove-fb94dc = 补上引号，或把它去掉
# correct the count
correct-the-count-b4e0c1 = 更正枚数
# correct the counts
correct-the-counts-a7d143 = 更正这些数量
# correct the size, or leave it out
correct-the-size-or-leave-b859e4 = 更正大小，或省略它
# drop the brackets, and write a negative coin with a minus sign
drop-the-brackets-and-write-9b52f3 = 去掉括号，负的硬币用负号表示
# drop {setting}
drop-setting-40003e = 去掉{ $setting }
# end it with */
end-it-with-72ed47 = 用 */ 结束它
# fill in the coin
fill-in-the-coin-428976 = 补上硬币
# fill it in
fill-it-in-e9e64f = 把它填上
# give one, or [[1,2],[3,4]] for one game of several rows
give-one-or-for-one-7bc6c3 = 只给一局，若是一局多排则写成 [[1,2],[3,4]]
# give some, such as 3 2 10 4, or [] for the empty row
give-some-such-as-or-adde9a = 给一些硬币，例如 3 2 10 4，空的一排则写 []
# give the coins alone
give-the-coins-alone-e29ce0 = 只给硬币
# give the coins alone, like 3 2 10 4
give-the-coins-alone-like-28010c = 只给硬币，例如 3 2 10 4
# give the coins themselves, like [3, 2, 10, 4]
give-the-coins-themselves-like-081ca5 = 直接给硬币，例如 [3, 2, 10, 4]
# give the coins' values
give-the-coins-values-8792fa = 给硬币的价值
# give the coins' values too
give-the-coins-values-too-6c62c2 = 也给出硬币的价值
# give {setting} one of {columns}
give-setting-one-of-columns-4cdd17 = 用{ $setting }从{ $columns }中指定一列
# head the coins' column with a word such as value, and put a blank line after a title
head-the-coins-column-with-ebed72 = 用 value 之类的词当硬币那一列的列名，并在标题之后空一行
# keep one table, with one header
keep-one-table-with-one-dc208d = 只留一张表格、一行表头
# keep only the one that holds the coins
keep-only-the-one-that-fe54ad = 只留下放硬币的那一列
# leave out {setting}, for {result}
leave-out-setting-for-result-9a380f = 去掉{ $setting }，读成{ $result }
# move it inside or remove it
move-it-inside-or-remove-6dc3ff = 把它移进去或删掉
# name it as the other coins are named
name-it-as-the-other-23f120 = 照其他硬币的方式为它命名
# name the encoding with {setting} (it is not UTF-8, and was guessed to be {guess})
name-the-encoding-with-setting-e2520c = 用{ $setting }指定编码（它不是 UTF-8，目前猜测是{ $guess }）
# no unit
no-unit-1c3c38 = 没有单位
# none
none-ada7af = 无
# numbers stand under several labels: {quoted}
numbers-stand-under-several-labels-8863dc = 数字分属好几个标签：{ $quoted }
# put # before a comment
put-before-a-comment-bc90dd = 在注释前加上 #
# put a blank line after a title
put-a-blank-line-after-c9da37 = 在标题之后空一行
# put brackets round every row, like [[1],[2,3]]
put-brackets-round-every-row-124b6e = 每一排都加上括号，例如 [[1],[2,3]]
# put each row in brackets
put-each-row-in-brackets-8111a4 = 每一排各加上括号
# put quotes round a cell that holds the delimiter
put-quotes-round-a-cell-721b89 = 为含有分隔符的单元格加上引号
# put the coins in brackets
put-the-coins-in-brackets-95bc2c = 为硬币加上括号
# remove it
remove-it-e0c816 = 删掉它
# remove it, and let a minus sign touch its number
remove-it-and-let-a-adc83b = 删掉它，负号则要紧贴着数字
# remove one of them
remove-one-of-them-8ba24b = 删掉其中一个
# remove that line
remove-that-line-f6a1de = 删掉那一行
# remove the dot if it groups thousands, and otherwise add a 0 at the end
remove-the-dot-if-it-9c3e36 = 删掉这个点（如果它是千分位），否则在最后补一个 0
# remove the separators from such a number
remove-the-separators-from-such-dc18b3 = 去掉这种数字里的分隔符
# remove those that are not coins
remove-those-that-are-not-d6c2b8 = 删掉不是硬币的那些
# round it
round-it-84d57e = 先四舍五入
# round the coins
round-the-coins-1c4451 = 先把硬币四舍五入
# save it as CSV or plain text, in UTF-8
save-it-as-csv-or-df9907 = 存成 UTF-8 的 CSV 或纯文本
# scaled by the game's {places} decimal places, a coin is past the limit of {most}
scaled-by-the-game-s-d6fbe9 = 按这一局的{ $places }位小数放大后，有硬币超过{ $most }的上限
# see whether {setting} helps (the text is too long to try)
see-whether-setting-helps-the-7c53c3 = 试试{ $setting }是否有用（文字太长，没有先试）
# start each game with its count
start-each-game-with-its-a67c19 = 在每一局开头写上枚数
# the array's size is {size}, and {listed} values are listed
the-array-s-size-is-65b64a = 数组的大小是{ $size }，却列出了{ $listed }个值
# the cell for a coin is empty here
the-cell-for-a-coin-42e3f8 = 这里放硬币的单元格是空的
# the coins have mixed units, {known} and {new}
the-coins-have-mixed-units-ca7e1b = 硬币的单位不一致：{ $known }和{ $new }
# the header comes a second time here
the-header-comes-a-second-347507 = 表头在这里又出现了一次
# the mark that starts this line may be a bullet, a line's number, or part of the coins
the-mark-that-starts-this-78bd7f = 这一行开头的记号可能是项目符号、行号，也可能是硬币的一部分
# the only numbers are called {label}, which is not what coins are called
the-only-numbers-are-called-ee0b53 = 仅有的数字叫做{ $label }，不像是硬币的名称
# the record {name} may be a result, such as a total or an answer, and no coin
the-record-name-may-be-0cc7bc = { $name }这条记录可能是合计或答案之类的结果，而不是硬币
# the table has more than one column {name}
the-table-has-more-than-e0d37c = 表格里不只一列叫做{ $name }
# the table has no column {name}
the-table-has-no-column-45b7c6 = 表格里没有{ $name }这一列
# the words above these numbers may be a title, or may say that they are different things
the-words-above-these-numbers-0bf53b = 这些数字上方的文字可能是标题，也可能表示它们是不同的东西
# there are no coins
there-are-no-coins-1fda63 = 没有硬币
# there are several games here
there-are-several-games-here-7a7a5c = 这里有好几局
# these numbers may be more coins, another row or another game
these-numbers-may-be-more-66fb7a = 这些数字可能是更多硬币、另一排，或另一局
# these numbers may go on with the row before them, or be another game
these-numbers-may-go-on-038aca = 这些数字可能接续前一排，也可能是另一局
# this "{open}" is never closed
this-open-is-never-closed-b42f68 = 这个 "{ $open }" 没有结束
# this comment is never closed
this-comment-is-never-closed-0b6ea4 = 这段注释没有结束
# this follows the last of the {promised} games that were promised
this-follows-the-last-of-c72380 = 前面说有{ $promised }局，最后一局之后却还有这些内容
# this heading stands under a column, where more coins may follow it
this-heading-stands-under-a-a455f4 = 这个标题在一列数字的下方，后面可能还有硬币
# this is neither a row of coins nor a label for one
this-is-neither-a-row-9a8e43 = 这既不是一排硬币，也不是硬币的标签
# this is not text, but a spreadsheet, an archive or another binary file
this-is-not-text-but-6fe0d1 = 这不是文本，而是电子表格、压缩包或其他二进制文件
# this line has more cells than the others
this-line-has-more-cells-c3dcf4 = 这一行的单元格比其他行多
# this line is numbered {found}, where {expected} should come
this-line-is-numbered-found-f48697 = 这一行的编号是{ $found }，但应该是{ $expected }
# this line may be a title, or may hold the first coin
this-line-may-be-a-ec4820 = 这一行可能是标题，也可能含有第一枚硬币
# this line promises {promised} coins and 0 follow
this-line-promises-promised-coins-31be15 = 这一行说有{ $promised }枚硬币，后面却一枚也没有
# this line promises {promised} coins and 1 follows
this-line-promises-promised-coins-52c47f = 这一行说有{ $promised }枚硬币，后面却只有 1 枚
# this line promises {promised} coins and more follow
this-line-promises-promised-coins-cf975a = 这一行说有{ $promised }枚硬币，后面却更多
# this line promises {promised} coins and {found} follow
this-line-promises-promised-coins-7d5d2d = 这一行说有{ $promised }枚硬币，后面却有{ $found }枚
# this line promises {promised} games, and the text ends after {found}
this-line-promises-promised-games-b7986b = 这一行说有{ $promised }局，文字却在{ $found }局之后就结束了
# this list of rows stands inside or beside another
this-list-of-rows-stands-7a36c1 = 这个多排的数组在另一个的里面或旁边
# this may be one coin with a comma in it, or several coins
this-may-be-one-coin-8a8e3e = 这可能是带有逗号的一枚硬币，也可能是好几枚
# this number may be a coin, or part of a heading
this-number-may-be-a-b15ff6 = 这个数字可能是硬币，也可能是标题的一部分
# this record follows the total or the remark on line {end}
this-record-follows-the-total-8aab42 = 这条记录出现在第{ $end }行的合计或备注之后
# this record has no name, so it may be a total and no coin
this-record-has-no-name-5e0c84 = 这条记录没有名称，可能是合计而不是硬币
# this {number} stands outside the row
this-number-stands-outside-the-6dca0f = 这个{ $number }落在整排之外
# use fewer coins
use-fewer-coins-4a95d1 = 减少硬币
# use fewer places or smaller values
use-fewer-places-or-smaller-1a5c77 = 减少小数位数，或缩小数值
# use one separator throughout, and remove any number that is no coin
use-one-separator-throughout-and-2c7069 = 从头到尾使用同一种分隔符，并删掉不是硬币的数字
# use smaller values
use-smaller-values-1f7837 = 缩小数值
# use {setting} for {result}
use-setting-for-result-544ce0 = 用{ $setting }读成{ $result }
# write "{close}"
write-close-194049 = 改写成 "{ $close }"
# write a count without commas or spaces, and several rows in brackets
write-a-count-without-commas-bd1437 = 写枚数时不要加逗号或空格，多排则加上括号
# write decimals with a point, and put the same gap between all the coins
write-decimals-with-a-point-94a269 = 用小数点写小数，并在所有硬币之间使用相同的间隔
# write each coin in full, like 3, -5 or 0.25, and end a label with a colon
write-each-coin-in-full-972c39 = 完整写出每枚硬币，例如 3、-5、0.25，标签则以冒号结尾
# write it with a decimal point, or without the comma
write-it-with-a-decimal-ddc902 = 改用小数点，或去掉逗号
# write one coin without a comma, and several in brackets
write-one-coin-without-a-e229d5 = 去掉一枚硬币里的逗号，多枚则加上括号
# write one game as [[1,2],[3,4]], and each game on its own line
write-one-game-as-and-79b81f = 把一局写成 [[1,2],[3,4]]，多局则每行一局
# write out every coin, with commas between them
write-out-every-coin-with-bb5393 = 写出每一枚硬币，以逗号隔开
# write several rows in outer brackets, like [[1,2],[3,4]], or one row as one list
write-several-rows-in-outer-2658c8 = 为多排加上外层括号，例如 [[1,2],[3,4]]，一排则写成一个数组
# write the coin alone, like the others
write-the-coin-alone-like-b758a5 = 和其他硬币一样，只写数字
# write the rows like 3 4 5
write-the-rows-like-22158a = 把各排写成 3 4 5 这样
# write them all in one unit
write-them-all-in-one-7d6a51 = 全部使用同一种单位
# {count} of the table's columns may hold the coins: {columns}
count-of-the-table-s-fb1d70 = 表格里有{ $count }列可能是硬币：{ $columns }
# {games} games, the first [{first}]
games-games-the-first-first-0488d6 = { $games }局，第一局是 [{ $first }]
# {game} takes one count for each row, not lists
game-takes-one-count-for-f648b7 = { $game }的每一排是一个枚数，不是数组
# {label} is one count, and several numbers follow it
label-is-one-count-and-5e91c6 = { $label }是一个枚数，后面却有好几个数字
# {last_coin} takes whole numbers from 0; for values, play {one_end} or {either_end}
last-coin-takes-whole-numbers-b9e4ac = 给{ $last_coin }从 0 起的整数；若这些是价值，则改玩{ $one_end }或{ $either_end }
# {name} is code that may make or change the coins, and nothing is run
name-is-code-that-may-5ed9ef = { $name }是可能生成或改变硬币的代码，而这里不会运行任何代码
# {new} parts these numbers, and {known} those before them
new-parts-these-numbers-and-854e15 = 这些数字用{ $new }隔开，前面的却用{ $known }
# {number} is not a count of coins
number-is-not-a-count-2d0ced = { $number }不是硬币的枚数
# {option} names {wanted}, but this is no table and the coins have no such label
option-names-wanted-but-this-bb78ac = { $option }指定了{ $wanted }，但这不是表格，硬币也没有这个标签
# {places} decimal places are past the limit of {most}
places-decimal-places-are-past-bc882f = { $places }位小数超过{ $most }位的上限
# {text} has more decimal places than the limit of {most}
text-has-more-decimal-places-325662 = { $text }的小数超过{ $most }位的上限
# {text} is not a count of coins
text-is-not-a-count-4598d6 = { $text }不是硬币的枚数
# {text} is not a number
text-is-not-a-number-f5f64a = { $text }不是数字
# {text} is past the limit for a coin, {least} to {most}
text-is-past-the-limit-e33585 = { $text }超出硬币价值的范围，也就是{ $least }到{ $most }
# {text} is past the limit for a count, {most}
text-is-past-the-limit-663634 = { $text }超过枚数的上限{ $most }
# {text} may be one number with a decimal comma, or two coins
text-may-be-one-number-636257 = { $text }可能是以逗号当小数点的一个数，也可能是两枚硬币
# {text} may be one number with thousands separators, or several coins
text-may-be-one-number-856d1c = { $text }可能是带有千分位的一个数，也可能是好几枚硬币
# {text} may have a decimal comma or a thousands separator
text-may-have-a-decimal-cda742 = { $text }里的逗号可能是小数点，也可能是千分位
# {text} may have a decimal point or a thousands separator
text-may-have-a-decimal-d90f1c = { $text }里的点可能是小数点，也可能是千分位

## coinrow/src/words/mod.rs

# 1 coin
coin-3babd2 = 1 枚
# Circle
circle-812746 = 围成一圈
# Row: empty (0 coins)
row-empty-coins-95a55a = 硬币：无（0 枚）
# Rows: {counts} ({rows} rows)
rows-counts-rows-rows-044686 = 各排枚数：{ $counts }（{ $rows }排）
# Rows: {listed} ({rows} rows, {count})
rows-listed-rows-rows-count-cd7f9e = 各排硬币：{ $listed }（{ $rows }排，共{ $count }）
# a draw
a-draw-c70174 = 平局
# a draw, {total} to {total}
a-draw-total-to-total-a3d2e0 = 平局，{ $total }比{ $total }
# first
first-4881d8 = 先手
# it is {result}
it-is-result-c36354 = { $result }
# second
second-abf8d4 = 后手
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
winner-player-wins-6c0398 = { $winner }获胜
# {winner} player wins, {more} to {less}
winner-player-wins-more-to-07f3a2 = { $winner }获胜，{ $more }比{ $less }
# {winner} wins
winner-wins-33b629 = { $winner }必胜
# {winner} wins by {margin}
winner-wins-by-margin-dd2ce6 = { $winner }赢{ $margin }分

## coinrow/src/words/note.rs

# Grundy values
grundy-values-e4453d = SG 值
# at turn {turn} both {chosen} and {other} take that value, and the choice matters: it was read as {chosen}
at-turn-turn-both-chosen-aadab6 = 第{ $turn }步的{ $chosen }和{ $other }都能拿到这个价值，而且结果不同：这里当成{ $chosen }
# fibonacci has no period: the losing counts never end, and any period divides some Fibonacci number, a take that would lead from one of them to another
fibonacci-has-no-period-the-886888 = fibonacci 没有周期：必败的枚数有无限多个，而任何周期都能整除某个斐波那契数，拿走这个数就会从一个必败局面走到另一个
# for one number, leave out the commas
for-one-number-leave-out-ca2745 = 去掉逗号（如果这是一个数）
# give the moves with {setting} if you meant {other}
give-the-moves-with-setting-a9b7fc = 用{ $setting }给走法（如果你指的是{ $other }）
# if the dot groups thousands, remove it
if-the-dot-groups-thousands-4c5618 = 删掉这个点（如果它是千分位）
# losing counts
losing-counts-07f6b9 = 必败的枚数
# no period of the {what} is proved within the limit of {most} coins, or the limit on work
no-period-of-the-what-d64930 = 在{ $most }枚的上限或计算量的上限内，证明不出{ $what }的周期
# outcomes
outcomes-aa1783 = 胜负
# remove it if it is their total
remove-it-if-it-is-ecaf99 = 删掉它（如果它是合计）
# squares has no period: the losing counts never end, and with a period p, a take of p × p would lead from one of them to another
squares-has-no-period-the-6b8079 = squares 没有周期：必败的枚数有无限多个，若周期是 p，拿走 p × p 枚就会从一个必败局面走到另一个
# the Grundy values do not repeat: a row of n coins has the value n
the-grundy-values-do-not-4823d0 = SG 值不会循环：一排 n 枚硬币的值就是 n
# the Grundy values do not repeat: a row's value is the number of times that 2 divides its count
the-grundy-values-do-not-0f08ee = SG 值不会循环：一排的值是它的枚数能被 2 整除的次数
# the count of 0 on line {line} ends the input, and what follows it was not read
the-count-of-on-line-fd4354 = 第{ $line }行的枚数 0 表示输入结束，后面的内容没有读取
# the first number, {count}, was read as a coin, but it may be the count of the rest
the-first-number-count-was-c5c95a = 第一个数{ $count }被当成硬币，但它也可能是后面硬币的枚数
# the first number, {count}, was read as a row, but it may be the count of the rest
the-first-number-count-was-52cdd9 = 第一个数{ $count }被当成一排，但它也可能是后面数字的个数
# the last coin, the {number} on line {line}, is the sum of those before it
the-last-coin-the-number-9b687a = 最后一枚硬币，也就是第{ $line }行的{ $number }，正好是前面各枚的总和
# the proof of a period needs a largest take, and {take} has none
the-proof-of-a-period-6036af = 证明周期需要可拿数量有最大值，但{ $take }没有
# the {what} are not listed: there are more than the limit of {most}
the-what-are-not-listed-a51aad = { $what }超过{ $most }个的上限，所以没有列出
# use {setting} if it counts games
use-setting-if-it-counts-f29482 = 用{ $setting }表示它是局数
# use {setting} if it counts rows
use-setting-if-it-counts-bd98bd = 用{ $setting }表示它是排数
# use {setting} if it is
use-setting-if-it-is-807c67 = 用{ $setting }表示它是枚数
# use {setting} to silence this note
use-setting-to-silence-this-941df7 = 用{ $setting }关掉这条提醒
# where moves split rows, no way is known to prove a period of misère play
where-moves-split-rows-no-9fb9f9 = 走法会把一排分段时，目前没有方法能证明反常规则的周期
# {text} on line {line} was read as {number}
text-on-line-line-was-e6daa2 = 第{ $line }行的{ $text }被读成{ $number }
# {text} was read as several numbers
text-was-read-as-several-a13287 = { $text }被读成好几个数

## coinrow/src/words/period.rs

# No repeating pattern of wins and losses could be proved.
no-repeating-pattern-of-wins-b8edb6 = 证明不出胜负有循环的规律。
# The Grundy values, which decide games of several rows, start {start}, and then {rule}: {cycle}.
the-grundy-values-which-decide-8610c3 = SG 值决定多排时的胜负，它的开头是{ $start }，之后{ $rule }：{ $cycle }。
# The Grundy values, which decide games of several rows, {rule}.
the-grundy-values-which-decide-0980b7 = SG 值决定多排时的胜负，它{ $rule }。
# The Grundy values, which decide games of several rows, {rule}: {cycle}.
the-grundy-values-which-decide-2e4c3a = SG 值决定多排时的胜负，它{ $rule }：{ $cycle }。
# The wins and losses never settle into a repeating pattern.
the-wins-and-losses-never-b6f5c0 = 胜负永远不会形成循环的规律。
# The wins and losses repeat every {period} coins from n = {preperiod}.
the-wins-and-losses-repeat-5c496f = 从 n = { $preperiod }起，胜负每{ $period }枚循环一次。
# With n coins, the first player loses when {when}, and wins otherwise.
with-n-coins-the-first-85930a = 有 n 枚硬币时，若{ $when }，先手必败，否则必胜。
# n is at least {preperiod} and {rule}
n-is-at-least-preperiod-4f920b = n 至少为{ $preperiod }且{ $rule }
# n is {counts}
n-is-counts-210150 = n 为{ $counts }
# n is {counts}, or when n is at least {preperiod} and {rule}
n-is-counts-or-when-036612 = n 为{ $counts }，或 n 至少为{ $preperiod }且{ $rule }
# n mod {period} is {counts}
n-mod-period-is-counts-de7e1d = n mod { $period }为{ $counts }
# one of {count} values ({names}, …; --json lists them all)
one-of-count-values-names-7ed2fe = { $count }个值之一（{ $names }等；--json 会全部列出）
# repeat every {coins} from n = {preperiod}
repeat-every-coins-from-n-b583f0 = 从 n = { $preperiod }起每{ $coins }循环一次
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
row-a698b5 = 硬币

## coinrow/src/words/review.rs

# Best play from there: {moves}
best-play-from-there-moves-cd4f39 = 之后的最佳走法：{ $moves }
# Better: take {coins} (move {notation}).
better-take-coins-move-notation-62e49c = 更好的走法：拿{ $coins }（记作{ $notation }）。
# Moves: {moves}
moves-moves-6d9f3d = 过程：{ $moves }
# The rest, played perfectly: {moves}
the-rest-played-perfectly-moves-4234bc = 之后双方都不犯错：{ $moves }
# Then {result}, and the {other} can do no better.
then-result-and-the-other-f0f5c5 = 结果是{ $result }，{ $other }怎么走都不会更好。
# Then {result}.
then-result-32ea1e = 结果是{ $result }。
# But only because the {player} player makes a mistake at turn {turn}.
but-only-because-the-player-053cd1 = 但这只是因为{ $player }在第{ $turn }步失误了。
# If both play perfectly, {perfect}.
if-both-play-perfectly-perfect-4d6216 = 如果双方都不犯错，{ $perfect }。
# No mistakes: neither player could have done better.
no-mistakes-neither-player-could-a7fec9 = 没有失误：双方都不可能走得更好。
# Played this way, {reached}.
played-this-way-reached-e14cfa = 照这样走，{ $reached }。
# There are {count} mistakes on the way.
there-are-count-mistakes-on-e12313 = 过程中有{ $count }次失误。
# There are {unlisted} more mistakes
there-are-unlisted-more-mistakes-32b3df = 另有{ $unlisted }次失误
# There is 1 mistake on the way.
there-is-mistake-on-the-9e22a9 = 过程中有 1 次失误。
# Turn {turn}: the {player} player took {coins}, which turns {before} into {after}.
turn-turn-the-player-player-52b428 = 第{ $turn }步：{ $player }拿了{ $coins }，结果从{ $before }变成{ $after }。
# a loss
a-loss-7fbab0 = 必败
# a loss by {margin}
a-loss-by-margin-f24bd5 = 输{ $margin }分
# a win
a-win-e0f66b = 必胜
# a win by {margin}
a-win-by-margin-1a6abf = 赢{ $margin }分
# {player} takes {coins}
player-takes-coins-bb34ba = { $player }拿{ $coins }
# {player} {coins}
player-coins-159362 = { $player }拿{ $coins }
# {setting} lists them all
setting-lists-them-all-6f2e41 = 用{ $setting }列出全部

## coinrow/src/words/rules.rs

# Second always takes the move worth most.
second-always-takes-the-move-559143 = 后手总是选眼前价值最高的走法。
# Take {coins}
take-coins-ec61fd = 每次拿{ $coins }
# Take {coins} from anywhere in a row
take-coins-from-anywhere-in-e2e386 = 每次从某一排的任意位置拿{ $coins }
# Take {coins} from anywhere in the circle
take-coins-from-anywhere-in-45a311 = 每次从圈上的任意位置拿{ $coins }
# Take {coins} from anywhere in the circle, and after that from either end
take-coins-from-anywhere-in-635467 = 第一步从圈上的任意位置拿{ $coins }，之后从任一端拿
# Take {coins} from either end
take-coins-from-either-end-a35619 = 每次从任一端拿{ $coins }
# Take {coins} from the left
take-coins-from-the-left-b17ee6 = 每次从左端拿{ $coins }
# Take {coins}, side by side, from anywhere in a row
take-coins-side-by-side-fc2eb7 = 每次从某一排的任意位置拿相邻的{ $coins }
# Take {coins}, side by side, from anywhere in the circle
take-coins-side-by-side-f72e48 = 每次从圈上的任意位置拿相邻的{ $coins }
# a Fibonacci number of coins
a-fibonacci-number-of-coins-4fd229 = 若干枚（枚数须为斐波那契数）
# a given number of coins
a-given-number-of-coins-231100 = 指定的枚数
# a number of coins that divides the row's count and is below it
a-number-of-coins-that-480b56 = 若干枚（枚数须整除且小于该排的枚数）
# a number of coins that is a power of {base}, 1 included
a-number-of-coins-that-b3877b = 若干枚（枚数须为{ $base }的幂，包含 1）
# a prime number of coins
a-prime-number-of-coins-72abe3 = 若干枚（枚数须为质数）
# a square number of coins
a-square-number-of-coins-3c3ff3 = 若干枚（枚数须为平方数）
# any number of coins
any-number-of-coins-e04892 = 任意枚数
# one coin
one-coin-4ed96b = 1 枚
# {taking}, and later as many, or up to twice the largest take so far
taking-and-later-as-many-ff0ef2 = { $taking }，之后上限不会下降，最多可拿目前拿过最多枚数的两倍
# {taking}, and later up to twice the last take
taking-and-later-up-to-279727 = { $taking }，之后最多可拿上一步枚数的两倍
# {taking}; a move scores the coins left after it, and the larger total wins.
taking-a-move-scores-the-1c9b97 = { $taking }；每步的得分是剩下的硬币，总分高者胜。
# {taking}; the larger total wins.
taking-the-larger-total-wins-fb0ef4 = { $taking }；总分高者胜。
# {taking}; whoever moves last loses.
taking-whoever-moves-last-loses-c6fec1 = { $taking }；走最后一步的人输。
# {taking}; whoever moves last wins.
taking-whoever-moves-last-wins-6238e1 = { $taking }；走最后一步的人赢。

## coinrow/src/words/table.rs

# The other {count} moves are no better.
the-other-count-moves-are-3dda06 = 其他{ $count }种走法都不会更好。
# There is no legal move.
there-is-no-legal-move-03fc80 = 没有合法的走法。
# A limit above n is the same as n.
a-limit-above-n-is-737ccc = 上限大于 n 时，等同于 n。
# best
best-9c7f88 = 最佳
# coins left + own share of the rest, for the move with the best margin
coins-left-own-share-of-0684bc = 剩下的硬币 + 之后自己的得分（取分差最大的走法）
# coins taken + own share of the rest, for the move with the best margin
coins-taken-own-share-of-38a2c2 = 拿走的硬币 + 之后自己的得分（取分差最大的走法）
# margin
margin-d7713c = 分差
# no
no-62366f = 必败
# on coins x to y
on-coins-x-to-y-ec2281 = 剩下第 x 到第 y 枚时
# rest {shared}
rest-shared-6665fd = 其余{ $shared }
# take {take}: {entry} = false, so this wins
take-take-entry-false-so-eb78dc = 拿{ $take }枚：{ $entry } = false，所以这一步会赢
# take {take}: {entry} = true, so this loses
take-take-entry-true-so-02140c = 拿{ $take }枚：{ $entry } = true，所以这一步会输
# take {values} on the left
take-values-on-the-left-d74215 = 拿左端的{ $values }
# take {values} on the right
take-values-on-the-right-493eff = 拿右端的{ $values }
# the coins {coins}
the-coins-coins-e11637 = { $coins }
# total
total-04d092 = 总分
# win[n]: does the player to move win with n coins? With no legal move, {answer}.
win-n-does-the-player-2ac3e2 = win[n]：剩 n 枚时，当前玩家是否必胜？无法再走时{ $answer }。
# win[n][m]: does the player to move win with n coins, and up to m to take? With no coins, {answer}.
win-n-m-does-the-a81d47 = win[n][m]：剩 n 枚、最多可拿 m 枚时，当前玩家是否必胜？没有硬币时{ $answer }。
# with the last n coins left
with-the-last-n-coins-f2be3e = 剩下最后 n 枚时
# yes
yes-4e9f35 = 必胜
# {entry} = {value}, for {subject}:
entry-value-for-subject-9b8b8b = 剩下{ $subject }时，{ $entry } = { $value }：
# {entry}: the {what} of the player to move {stretch}; 0 with no legal move.
entry-the-what-of-the-2925bc = { $entry }：{ $stretch }，当前玩家的{ $what }；无法再走时为 0。
# {name}[n][m]: the {what} of the player to move with the last n coins left, and up to m to take; 0 with no coins.
name-n-m-the-what-af79ba = { $name }[n][m]：剩下最后 n 枚、最多可拿 m 枚时，当前玩家的{ $what }；没有硬币时为 0。
# {sum} (margin {margin})
sum-margin-margin-4fcbda = { $sum }（分差{ $margin }）
# {taking}, leaving {sum}
taking-leaving-sum-fc3913 = { $taking }，剩下{ $sum }
# {term} for each divisor k of n below n
term-for-each-divisor-k-45de04 = { $term }，k 取 n 的每个真因数

## coinrow/src/words/terms.rs

# game {number}
game-number-5fb0b0 = 第{ $number }局
# {cures}, or {cure}
cures-or-cure-8b6c08 = { $cures }，或{ $cure }
# {fact}; {cures}
fact-cures-f707ce = { $fact }；请{ $cures }

## coinrow/src/words/textbook.rs

# Or looking two moves ahead, to your next turn:
or-looking-two-moves-ahead-b4979a = 或是往后看两步，直到下一次轮到你：
# As textbooks write it, where dp[n] is the total of the player to move with the last n coins left, and a and b are the first two of those:
as-textbooks-write-it-where-e077c8 = 教科书的写法如下，其中 dp[n] 是剩下最后 n 枚时当前玩家的总分，a 和 b 是其中最前面的两枚：
# As textbooks write it, where dp[n] is whether the player to move wins with n coins:
as-textbooks-write-it-where-b6a133 = 教科书的写法如下，其中 dp[n] 表示剩 n 枚时当前玩家是否必胜：
# As textbooks write it, where dp[x][y] is the total of the player to move on the coins a[x] to a[y]:
as-textbooks-write-it-where-f04304 = 教科书的写法如下，其中 dp[x][y] 是剩下 a[x] 到 a[y] 时当前玩家的总分：
# Base cases: dp[0] = false, and dp[1] = true.
base-cases-dp-false-and-0dd7c3 = 边界条件：dp[0] = false，dp[1] = true。
# Base cases: dp[0] = false, dp[1] = true, dp[2] = true, and dp[3] = false.
base-cases-dp-false-dp-a03df4 = 边界条件：dp[0] = false，dp[1] = true，dp[2] = true，dp[3] = false。
# Base cases: dp[1] is the last coin, and dp[n] = 0 for n <= 0. With no negative coins, dp[2] and dp[3] are a + b, and are often written as base cases too.
base-cases-dp-is-the-1d9974 = 边界条件：dp[1] 是最后一枚；n <= 0 时 dp[n] = 0。没有负的硬币时，dp[2] 和 dp[3] 都是 a + b，也常被写成边界条件。
# Base cases: dp[x][x] = a[x], and dp[x][y] = 0 for x > y.
base-cases-dp-x-x-b92d83 = 边界条件：dp[x][x] = a[x]；x > y 时 dp[x][y] = 0。
# It is && because the other player picks the reply, so you must win after both.
it-is-because-the-other-14cbe7 = 这里用 &&，因为下一步由对手决定，他的两种走法你都要能赢。
# It is a min because the other player picks the reply, and leaves you the least.
it-is-a-min-because-cb55cb = 这里取 min，因为下一步由对手决定，他会让你拿得最少。
# Last step: the first player wins if 2 * {whole} > sum. Here 2 * {total} > {all} is {verdict}.
last-step-the-first-player-42dce7 = 最后的判断：若 2 * { $whole } > sum，先手获胜。这里 2 * { $total } > { $all }为{ $verdict }。
# The answer is dp[{size}], which is {wins}.
the-answer-is-dp-size-53e406 = 答案是 dp[{ $size }]，也就是{ $wins }。
# false: it is a draw
false-it-is-a-draw-c450bb = false，双方平局

## help

# 01.in and 01.ans
in-and-ans-e05362 = 01.in 和 01.ans
# 01.in and 01.out, for online-judge-tools
in-and-out-for-online-17f0af = 01.in 和 01.out，给 online-judge-tools 使用
# A course site's download, a folder or a zip with a file or a folder for each student, or those themselves
a-course-site-s-download-2ea987 = 从课程网站下载的作业；或是文件夹、zip，其中每位学生一个文件或文件夹；也可以直接列出这些文件
# A file, a folder or a zip for each student
a-file-a-folder-or-4d9f2d = 每位学生一个文件、文件夹或 zip
# A function, a whole program or a write-up: Java, C++, C, Python, JavaScript, TypeScript, Go or Rust
a-function-a-whole-program-a261a7 = 函数、完整的程序或解题笔记：Java、C++、C、Python、JavaScript、TypeScript、Go 或 Rust
# A move scores the coins that it takes, or those that remain after it
a-move-scores-the-coins-20b329 = 每步的得分是拿走的硬币，还是剩下的硬币
# Also try cases outside the judge's limits, and report those as notes
also-try-cases-outside-the-e8588d = 也测试超出题目限制的测试用例，结果列为注意事项
# Also write the marks for a spreadsheet; the file must be new
also-write-the-marks-for-850af9 = 另外把成绩写成电子表格能打开的文件；必须是新的文件
# An id, a title, a link, a .toml file, or a game with its rule options
an-id-a-title-a-15cb0e = 题号、题目名称、链接、.toml 文件，或游戏名称加上规则选项
# An id, a title, a link, a .toml file, or a game with its rule options [default: the one that the file shows]
an-id-a-title-a-9bee08 = 题号、题目名称、链接、.toml 文件，或游戏名称加上规则选项（默认：按文件内容判断）
# Answer a judge's input from standard input, in that judge's format
answer-a-judge-s-input-3e366f = 从标准输入读取题目的输入，并按该题的格式回答
# Blackboard's, such as Week 4_alee_attempt_2026-03-01-10-15-00_main.py
blackboard-s-such-as-week-88cb0f = Blackboard 的命名方式，例如 Week 4_alee_attempt_2026-03-01-10-15-00_main.py
# Both players' moves in turn, or `greedy` for both grabbing the most they can
both-players-moves-in-turn-bd5969 = 双方轮流的走法；或写 `greedy`，表示双方都贪心
# Canvas's names, such as leeann_4711_90210_main.py
canvas-s-names-such-as-ab8d52 = Canvas 的命名方式，例如 leeann_4711_90210_main.py
# Canvas's or Moodle's own exported sheet: --csv writes that, with the marks filled in
canvas-s-or-moodle-s-3ca74d = Canvas 或 Moodle 导出的表格：--csv 会写出填好成绩的这份表格
# Coins come from the arguments, from --file, or from standard input.
coins-come-from-the-arguments-7f9e84 = 硬币可以来自参数、--file 或标准输入。
# Draw other random cases
draw-other-random-cases-a68f17 = 改用另一批随机测试用例
# Each solution is confined to a temporary folder of its own. Where that cannot be done, as on Windows, grade refuses unless you add --unconfined.
each-solution-is-confined-to-2dbd40 = 每份解答都隔离在各自的临时文件夹里。在 Windows 等无法隔离的系统上，除非加上 --unconfined，否则 grade 会拒绝运行。
# Exact solver for coins-in-a-line games: who wins, by how much, and how
exact-solver-for-coins-in-3b2bc1 = 精确求解“硬币排成线”游戏：谁会赢、赢多少、怎么赢
# Example:
example-b887aa = 示例：
# Examples:
examples-1ddc71 = 示例：
# Find the smallest input that breaks a solution, the mistake, and a patch
find-the-smallest-input-that-c195ad = 找出让解答出错的最小输入、错误的原因，以及修正
# Fixes the deal and the engine's errors [default: from the clock]
fixes-the-deal-and-the-222f4e = 固定出题和电脑的失误（默认：按时间而定）
# Folders that each hold several students
folders-that-each-hold-several-c7c52d = 每个文件夹里有多位学生
# Give right answers in the wrong format their points
give-right-answers-in-the-92a85b = 答案正确但格式不对时，照样给分
# Gradescope's folders, such as submission_4711
gradescope-s-folders-such-as-69f2f9 = Gradescope 的文件夹，例如 submission_4711
# How games are laid out: plain is one row, counted has a count before each game, cases has the number of games first, lines has a game on each line
how-games-are-laid-out-34cddf = 各局的排列方式：plain 是单独一排，counted 是每局之前有枚数，cases 是开头有局数，lines 是每行一局
# How many coins a move may take: 1,3,4 or 1..5, or any, squares, primes, fibonacci, powers:B or divisors
how-many-coins-a-move-247e70 = 每次可以拿几枚：1,3,4 或 1..5，或是 any、squares、primes、fibonacci、powers:B、divisors
# How many pairs of files
how-many-pairs-of-files-fda229 = 要生成几组文件
# How the download is arranged, where that is not plain
how-the-download-is-arranged-fcde43 = 作业的编排方式，看不出来时才需要指定
# How the files are named
how-the-files-are-named-21ebb0 = 文件的命名方式
# Join the row's ends until the opening move (either-end, or with --anywhere)
join-the-row-s-ends-e8618b = 第一步之前首尾相接（either-end，或搭配 --anywhere）
# Let a move take up to twice the last take, or twice the largest so far
let-a-move-take-up-be47c5 = 每步最多可拿上一步枚数的两倍，或目前拿过最多枚数的两倍
# Let the engine open
let-the-engine-open-55d8d5 = 让电脑先走
# List the judges' problems that coinrow knows, or show one
list-the-judges-problems-that-b992a7 = 列出 coinrow 认得的题目，或显示其中一题
# Mark only the student who has this name or id; it may be repeated
mark-only-the-student-who-4a2fae = 只评这个姓名或编号的学生；可以重复指定
# Moodle's, such as Ann Lee_4711_assignsubmission_file
moodle-s-such-as-ann-de1cce = Moodle 的命名方式，例如 Ann Lee_4711_assignsubmission_file
# Moves: L, R, L2 or R3 (end, then how many); a bare 2 where one end is open; 2:L for row 2; @5 or @5x2 to take from coin 5 on, in a circle or with --anywhere. Give both players' moves, in turn.
moves-l-r-l-or-52b5f3 = 走法：L、R、L2、R3（先写哪一端，再写几枚）；只有一端能拿时直接写 2；2:L 表示第 2 排；围成一圈或使用 --anywhere 时，@5、@5x2 表示从第 5 枚拿起。请按顺序写出双方的走法。
# Name the mistakes in a line of play, and what was better
name-the-mistakes-in-a-67460e = 指出一串走法里的失误，以及更好的走法
# Of several versions in the file, check only the one reported at this line
of-several-versions-in-the-c00fa2 = 文件里有多个版本时，只检查报告中位于这一行的版本
# Of the processor, for each case [default for small and large cases: C, C++ and Rust 3 and 10, Python and commands 8 and 60, others 5 and 15]
of-the-processor-for-each-0c9ac5 = 每个测试用例的处理器时间（小用例和大用例的默认值：C、C++、Rust 是 3 和 10，Python 和命令是 8 和 60，其他是 5 和 15）
# On Linux and macOS, a file's code is confined to a temporary folder. A command after -- is not.
on-linux-and-macos-a-b92f21 = 在 Linux 和 macOS 上，文件里的代码会被隔离在临时文件夹中；-- 之后的命令则不会。
# Or any command that reads the judge's input and prints the answer
or-any-command-that-reads-b972e5 = 或是任何会读取题目输入并输出答案的命令
# Play against the engine, and get a review at the end
play-against-the-engine-and-a25f17 = 和电脑对战，结束后复盘
# Print a script that completes coinrow's arguments in a shell
print-a-script-that-completes-c5cba1 = 输出在 shell 里自动补全 coinrow 参数的脚本
# Print help
print-help-63ca5e = 显示帮助
# Print help (see more with '--help')
print-help-see-more-with-0a4f05 = 显示帮助（--help 有更多内容）
# Print it as a problem file, to start your own from
print-it-as-a-problem-f1c08f = 输出为题目文件，方便改成你自己的题目
# Print one line of JSON
print-one-line-of-json-ea17ca = 输出一行 JSON
# Print one line of JSON for each game
print-one-line-of-json-c21c76 = 每一局输出一行 JSON
# Print one line of JSON for each problem
print-one-line-of-json-38750b = 每一题输出一行 JSON
# Print one line of JSON for each student
print-one-line-of-json-0fa63e = 每位学生输出一行 JSON
# Print the summary as one line of JSON
print-the-summary-as-one-886fa8 = 把摘要输出为一行 JSON
# Print this message or the help of the given subcommand(s)
print-this-message-or-the-7623c8 = 显示这条帮助，或指定子命令的帮助
# Print version
print-version-070bbb = 显示版本
# Prove the pattern of wins and losses of a take set in last-coin
prove-the-pattern-of-wins-0459dd = 证明 last-coin 在某组可拿数量下的胜负规律
# Read the coins from a file; - is standard input
read-the-coins-from-a-b5397b = 从文件读取硬币；- 表示标准输入
# Run a class's solutions on the same cases, and mark each
run-a-class-s-solutions-ee289e = 用相同的测试用例运行全班的解答，并逐一评分
# Run the code with your own rights, over your files and the network
run-the-code-with-your-2bee94 = 以你自己的权限运行代码，它能访问你的文件和网络
# Run this one input, to replay a fault and see your own prints
run-this-one-input-to-4d4352 = 只运行这一个输入，用来重现错误，并查看你输出的内容
# Run those with your own rights, over your files and the network
run-those-with-your-own-841c58 = 以你自己的权限运行这些解答，它们能访问你的文件和网络
# Say where the patch is, and do not show it
say-where-the-patch-is-98d77a = 只说修正在哪里，不显示内容
# Say who wins with perfect play, by how much, and with which move
say-who-wins-with-perfect-952e4f = 算出双方都不犯错时谁会赢、赢多少、该走哪一步
# Score every legal move
score-every-legal-move-f55dfd = 评估每一种合法的走法
# Second always takes the move worth most, and first makes the most of that
second-always-takes-the-move-35ac12 = 后手总是选眼前价值最高的走法，先手则尽量利用这一点
# Show one whole optimal game
show-one-whole-optimal-game-36cfc8 = 显示双方都不犯错的完整一局
# Show the dynamic-programming table, and how an entry comes from its neighbours
show-the-dynamic-programming-table-8d2e8f = 显示动态规划表，以及每一格如何由相邻的格子算出
# Show the patch on those pages, and not only its line
show-the-patch-on-those-956aeb = 在这些页面上显示修正的内容，而不只是行号
# Solve the position after these moves, such as L,R or 2,1
solve-the-position-after-these-c2477b = 求解走完这几步之后的局面，例如 L,R 或 2,1
# Take adjacent coins from any place in a row, which may split it
take-adjacent-coins-from-any-3acc0e = 从一排的任意位置拿相邻的硬币，可能把它分成两段
# Take adjacent coins from any place in a row, which may split it (last-coin)
take-adjacent-coins-from-any-ae8157 = 从一排的任意位置拿相邻的硬币，可能把它分成两段（last-coin）
# The coins' values, or for last-coin the count in each row
the-coins-values-or-for-7aec0f = 硬币的价值；last-coin 则是每一排的枚数
# The directory for the files; nothing in it is overwritten
the-directory-for-the-files-47db5f = 存放文件的目录；不会覆盖其中任何东西
# The file's encoding, such as gbk, big5 or windows-1252 [default: a guess]
the-file-s-encoding-such-aebc38 = 文件的编码，例如 gbk、big5、windows-1252（默认：自动猜测）
# The function to call, if it has another name than the judge's
the-function-to-call-if-ba3880 = 要调用的函数，名称和题目规定的不同时才需要指定
# The heading of the gradebook's column for these marks, where that is not plain
the-heading-of-the-gradebook-52ca7c = 成绩册里要填入成绩的列名，看不出来时才需要指定
# The language to answer in: en, zh-TW or zh-CN [default: the system's, and with --json, en]
the-language-to-answer-in-36fe7c = 回答所用的语言：en、zh-TW 或 zh-CN（默认：按系统设置；有 --json 时为 en）
# The most coins in a case [default: the problem's limit]
the-most-coins-in-a-97d6d5 = 每个测试用例最多几枚硬币（默认：题目的限制）
# The problem to show: an id, a title, a link, a .toml file, or a game with its rule options
the-problem-to-show-an-b29f45 = 要显示的题目：题号、题目名称、链接、.toml 文件，或游戏名称加上规则选项
# The same as the values taken, such as 4,10,3; join the coins of one move with +
the-same-as-the-values-2755af = 同上，但改写拿走的价值，例如 4,10,3；同一步的硬币以 + 相连
# The same seed gives the same files
the-same-seed-gives-the-e9e2b1 = 种子相同，生成的文件就相同
# The shell to write it for
the-shell-to-write-it-0cfc01 = 要给哪一种 shell 使用
# The table's column that holds the coins, by name or by number from 1
the-table-s-column-that-91521f = 表格里放硬币的那一列，可用列名或从 1 起算的编号
# What a right solution gets [default: what the gradebook says, or 100]
what-a-right-solution-gets-f0ea1b = 满分是多少（默认：按成绩册，否则为 100）
# What the code returns or prints: true if first wins, first's total, or that minus second's [default for a game: win]
what-the-code-returns-or-4f0c25 = 程序返回或输出的是什么：先手是否获胜、先手的总分，或先手减去后手的分差（游戏的默认：win）
# What the entries hold for the player to move
what-the-entries-hold-for-0e8b8e = 格子里存的是当前玩家的什么
# Whoever moves last loses
whoever-moves-last-loses-4dda8d = 走最后一步的人输
# Whoever moves last loses (last-coin)
whoever-moves-last-loses-last-4c1c1e = 走最后一步的人输（last-coin）
# With --layout lines: report a line that is an error, go on, and exit with 2 at the end
with-layout-lines-report-a-861645 = 搭配 --layout lines：报告出错的行并继续，最后以退出码 2 结束
# With no coins, a row is dealt that you can win and that greedy play loses. At the prompt, type a move, or hint, undo or quit.
with-no-coins-a-row-f5e2e5 = 不给硬币时，会出一排你能赢、贪心却会输的硬币。出现提示时，请输入走法，或 hint、undo、quit。
# Work out one entry: coins X to Y from 0 in either-end, else X coins left, and with --grow the limit Y
work-out-one-entry-coins-30908e = 显示某一格的计算过程：either-end 是第 X 到第 Y 枚（从 0 起算），其他游戏是剩 X 枚，有 --grow 时 Y 是上限
# Write a page for each student, in a folder that is new or empty
write-a-page-for-each-e7bba9 = 为每位学生写一个评语页面，放在新的或空的文件夹里
# Write test files for a problem, and say which wrong approach each defeats
write-test-files-for-a-2d2b9e = 为题目生成测试用例文件，并说明每一个能卡掉哪种错误解法
# Write the file with its patch, as a new file
write-the-file-with-its-680423 = 把修正后的内容写成新的文件
# Write the report as a page, in a new file
write-the-report-as-a-dbed1c = 把报告写成网页，存成新的文件
# Wrong solutions of your own: each gets a test that it fails
wrong-solutions-of-your-own-ff67f3 = 你自己准备的错误解答：每一份都会有一个能卡掉它的测试用例
# data/sample and data/secret, for a Kattis problem package
data-sample-and-data-secret-4c0247 = data/sample 和 data/secret，给 Kattis 题目包使用
# easy errs on 50% of the turns where it can, medium on 20%, perfect never; greedy grabs the most [default: perfect]
easy-errs-on-of-the-ed791e = 在可能失误的回合，easy 有 50% 会失误，medium 有 20%，perfect 从不失误；greedy 总是贪心（默认：perfect）
# last-coin (I), one-end (II) or either-end (III); or a problem, for its rules
last-coin-i-one-end-ad1a19 = last-coin（I）、one-end（II）或 either-end（III）；也可以指定题目，使用它的规则
# mark a class's solutions
mark-a-class-s-solutions-f81630 = 为全班的解答评分
# play against the engine
play-against-the-engine-e3ae47 = 和电脑对战
# the smallest input that breaks my code
the-smallest-input-that-breaks-34bcf6 = 让我的程序出错的最小输入
# the table behind the answer
the-table-behind-the-answer-9d251f = 答案背后的表
# what is wrong with my line?
what-is-wrong-with-my-ce6101 = 我的走法错在哪里？
# who wins, by how much, and how
who-wins-by-how-much-f9e15c = 谁会赢、赢多少、怎么赢

## problems

# Take 1 coin, or 2 adjacent ones, from anywhere in a circle; whoever takes the last wins.
take-coin-or-adjacent-ones-6ddd7a = 硬币围成一圈，每次从任意位置拿 1 枚或相邻的 2 枚；拿到最后一枚的人赢。
# Take 1 or 2 coins from the left; the larger total wins.
take-or-coins-from-the-944107 = 每次从左端拿 1 或 2 枚；总分高者胜。
# Take 1 or 2 coins; whoever takes the last wins.
take-or-coins-whoever-takes-72a66e = 每次拿 1 或 2 枚；拿到最后一枚的人赢。
# Take 1 or 3 coins; whoever takes the last loses.
take-or-coins-whoever-takes-918766 = 每次拿 1 或 3 枚；拿到最后一枚的人输。
# Take 1 or 3 coins; whoever takes the last wins.
take-or-coins-whoever-takes-92fdd3 = 每次拿 1 或 3 枚；拿到最后一枚的人赢。
# Take 1 to 3 coins from one row; whoever takes the last wins.
take-to-coins-from-one-ca5358 = 每次从某一排拿 1 到 3 枚；拿到最后一枚的人赢。
# Take 1 to 3 coins from the left; the larger total wins.
take-to-coins-from-the-bdfa5f = 每次从左端拿 1 到 3 枚；总分高者胜。
# Take 1 to 3 coins; whoever takes the last wins.
take-to-coins-whoever-takes-244ed5 = 每次拿 1 到 3 枚；拿到最后一枚的人赢。
# Take 1, 3 or 4 coins; whoever takes the last loses.
take-or-coins-whoever-takes-e3739b = 每次拿 1、3 或 4 枚；拿到最后一枚的人输。
# Take 1, 3 or 4 coins; whoever takes the last wins.
take-or-coins-whoever-takes-03e99f = 每次拿 1、3 或 4 枚；拿到最后一枚的人赢。
# Take 1, K or L coins; whoever takes the last wins.
take-k-or-l-coins-c7e66d = 每次拿 1、K 或 L 枚；拿到最后一枚的人赢。
# Take 2, 3 or 5 coins; whoever cannot move loses.
take-or-coins-whoever-cannot-56c735 = 每次拿 2、3 或 5 枚；无法再拿的人输。
# Take a divisor of the count, less than the count; whoever cannot move loses.
take-a-divisor-of-the-6eb501 = 每次拿的枚数须整除且小于目前的枚数；无法再拿的人输。
# Take a number of coins from a given set; each coin is worth 1.
take-a-number-of-coins-767eb9 = 每次拿的枚数须属于给定的集合；每枚硬币值 1 分。
# Take a number of coins from a given set; whoever cannot move loses.
take-a-number-of-coins-969895 = 每次拿的枚数须属于给定的集合；无法再拿的人输。
# Take a power of 2 coins; whoever takes the last wins.
take-a-power-of-coins-41ca84 = 每次拿的枚数须为 2 的幂；拿到最后一枚的人赢。
# Take a square number of coins; whoever takes the last wins.
take-a-square-number-of-8e424f = 每次拿的枚数须为平方数；拿到最后一枚的人赢。
# Take any number of coins from either end; the larger total wins.
take-any-number-of-coins-8c7d4d = 每次从任一端拿任意枚数；总分高者胜。
# Take any number of coins from one row; whoever takes the last loses.
take-any-number-of-coins-6a53e4 = 每次从某一排拿任意枚数；拿到最后一枚的人输。
# Take any number of coins from one row; whoever takes the last wins.
take-any-number-of-coins-46e71d = 每次从某一排拿任意枚数；拿到最后一枚的人赢。
# Take exactly K adjacent coins from anywhere in a circle; whoever cannot move loses.
take-exactly-k-adjacent-coins-9ba729 = 硬币围成一圈，每次从任意位置拿恰好 K 枚相邻的硬币；无法再拿的人输。
# Take exactly K coins; whoever cannot move loses.
take-exactly-k-coins-whoever-8a61a4 = 每次恰好拿 K 枚；无法再拿的人输。
# Take from 1 to K coins; whoever takes the last wins.
take-from-to-k-coins-9b9ba9 = 每次拿 1 到 K 枚；拿到最后一枚的人赢。
# Take from K to L coins from one row; whoever cannot move loses.
take-from-k-to-l-9a47c2 = 每次从某一排拿 K 到 L 枚；无法再拿的人输。
# Take from the left, up to twice the largest take so far, or 2 at first.
take-from-the-left-up-6c4ddd = 从左端拿，第一步最多 2 枚，之后最多是目前拿过最多枚数的两倍。
# Take from the left, up to twice the last take, or 2 at first.
take-from-the-left-up-332826 = 从左端拿，第一步最多 2 枚，之后最多是上一步枚数的两倍。
# Take one coin from either end of either of two rows; the larger total wins.
take-one-coin-from-either-c4da5b = 有两排硬币，每次从任一排的任一端拿 1 枚；总分高者胜。
# Take one coin from either end, and score the sum of the coins that remain.
take-one-coin-from-either-c8e614 = 每次从任一端拿 1 枚，得分是剩下硬币的总和。
# Take one coin from either end; second always takes the larger end, the left of equals.
take-one-coin-from-either-3a4a4a = 每次从任一端拿 1 枚；后手总是拿较大的一端，一样大时拿左端。
# Take one coin from either end; the larger total wins.
take-one-coin-from-either-286b7b = 每次从任一端拿 1 枚；总分高者胜。
# Take one coin from either of two rows; whoever takes the last wins.
take-one-coin-from-either-a8fb14 = 有两排硬币，每次从任一排拿 1 枚；拿到最后一枚的人赢。
# Take the leftmost coin of either of two rows; the larger total wins.
take-the-leftmost-coin-of-0d5a2a = 有两排硬币，每次拿任一排最左端的 1 枚；总分高者胜。
# Turn two adjacent + into -; whoever cannot move loses.
turn-two-adjacent-into-whoever-486627 = 每次把相邻的两个 + 变成 -；无法再走的人输。
