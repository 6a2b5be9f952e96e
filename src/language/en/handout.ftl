flag-export-program = What students run: sakusen.html, sakusen.exe, or a release archive or its folder. Repeat it for each system. Unless told, the page beside this program is used
export-program-needs-zip = `--program` is for a page or a zip for the class: add `--out class.html` or `--out class.zip`
export-onto-program = { $path } is what the export is made from: choose another name for the copy
export-page-holds = It holds { $files }. Students open it in a browser, and install nothing.

materials-not-found = there is no file `{ $name }`. Give its path from the assignment's folder
materials-unusable = `{ $name }` cannot be used: { $cause }
materials-same-name = two starters are called `{ $name }`, and students get them in one folder
materials-secret-starter = `{ $name }` holds an answer, and starters are handed out: make the starter a file of its own

handout-holds = It holds { $files }.
handout-no-program = The zip holds no program, so students must have Sakusen already. To include it, give `--program` sakusen.html, sakusen.exe or a release archive.
handout-no-page = To include the page, which needs only a browser, add `--program sakusen.html`.
handout-page-left-out = The page is left out: { $cause }
handout-not-sakusen = { $name } does not look like Sakusen. It is in the zip, but the guide does not mention it.
handout-same-name = students would get two files called `{ $name }`: leave one out, or rename it
handout-program-not-found = there is no program { $path }
handout-program-not-executable = { $path } is not a program for Windows, macOS or Linux. Give the executable, such as sakusen.exe, the page sakusen.html, or a release archive that ends in .zip
handout-program-damaged-archive = { $path } cannot be read as a zip. Download it again
handout-program-not-a-release = { $path } is not a release archive of Sakusen: it should hold one file called sakusen or sakusen.exe
handout-page-no-such-path = there is no file or folder { $path }
handout-page-not-in = { $path } is not Sakusen's page, and comes with none. Give `--program` the file sakusen.html, or a release archive or folder that holds it
handout-page-not-beside = there is no sakusen.html in { $folder }, beside this program. Take it from a release archive, or build it with `.ci/page`, and name it with `--program`
handout-page-not-sakusen = { $path } is not Sakusen's page. Use sakusen.html as it comes in a release archive
handout-page-cut-short = the page in { $path } is cut short. Download it again
handout-page-other-version = the page in { $path } is of Sakusen { $found }, but this program is { $own }, so they may score differently. Use the page and the program of one release

guide-file-name = START-HERE.html
guide-subtitle = Everything that you need is in this folder. Nothing is installed, and no network is needed.
guide-task = The assignment
guide-due = It is due by { $time }.
guide-start = 1. Start Sakusen
guide-unpack = If you are still looking inside the zip, unpack it first. On Windows, right-click it and choose "Extract All".
guide-open-page = Open `{ $page }` in your browser, with a double-click. It opens on your task.
guide-own-editor = If you prefer your own editor
guide-separate-files = This way you edit the files in this folder, and hand those in. The page keeps its own copies: drop a file on it to carry your work there.
guide-on-windows = On Windows, double-click { $program } in the unpacked folder.
guide-windows-warning = If "Windows protected your PC" appears, choose "More info" and then "Run anyway".
guide-on-mac = On a Mac, open Terminal in the unpacked folder and run: `./{ $program } web --assignment assignment.toml` (if macOS refuses, allow it under "Privacy & Security" in System Settings).
guide-on-linux = On Linux, open a terminal in the unpacked folder and run: `./{ $program } web --assignment assignment.toml`
guide-no-program = Your teacher will tell you where to get Sakusen. Open a terminal in the unpacked folder, and run:
guide-opens = The workbench opens in your browser. Leave Sakusen's own window open while you work, and close it when you are done.
guide-write = 2. Write your strategy
guide-edit = Your work goes in { $starters }. Any text editor will do: on Windows, right-click the file and choose "Open with", then Notepad. The comments at the top say what to write.
guide-save = Choose "Score" in the workbench. Each time you save the file, it is tested again, and any mistake is shown with its line.
guide-edit-in-page = Your work goes in { $starters }, in the page's editor. The comments at the top say what to write. As you type, your script is tested again, and any mistake is marked at its line.
guide-back-up = Your work is kept in the browser, which may delete it. Before you stop, press "Download a backup" under "Files". Drop that file on the page to carry on.
guide-withheld = In this assignment you do not get these helpers, but may write your own: { $helpers }.
guide-hand-in = 3. Hand it in
guide-download-hand-in = Press "Download the hand-in" in the page, and hand that file in as your teacher tells you. The page does not change { $starters } in this folder, so hand in the download.
guide-what-to-hand-in = Hand in { $starters } as your teacher tells you. Do not rename or convert anything, and leave the zip's other files out.
guide-also-marked = Your teacher also marks: { $tests }.
guide-hidden-tests = Your grade also depends on { $count } { $count ->
        [one] test
       *[other] tests
    } that you cannot run here.
guide-terminal = If you prefer a terminal
guide-commands = In this folder, these look for mistakes, show your score, and open a prompt for trying things out:
guide-helpers = At the prompt, `:help` lists the commands and the helpers. `sakusen.d.rhai` describes the helpers too.
guide-jump-title = The rules of Jump
guide-jump-rules = You are black and move right; white moves left. In each turn one stone steps to the next cell if that is empty, or jumps the enemy stones right in front of it to the empty cell behind them. A player who cannot move is passed. The first to bring all six stones to the far end wins.
guide-jump-function = `myplay(board, width)` returns the number of the cell whose stone should move. `board[i]` is 0 (empty), 1 (yours) or 2 (theirs), and `player1_movable(board, i)` says whether you can move the stone on cell i. Naming any other cell loses the game.
guide-numeron-title = The rules of Numeron
guide-numeron-rules = The secret is four different digits, and may begin with 0. A guess is answered with its hits (right digit, right place) and misses (right digit, wrong place), and its similarity is hits × 10 + misses. If the secret is 1357, the guess 5310 has 1 hit and 2 misses: similarity 12. The fewer guesses, the better.
guide-numeron-function = `make_guess(history)` returns your next guess, or -1 if no number fits the answers. `history` lists your guesses so far, each with its `guess`, `hit`, `miss` and `sim`.
