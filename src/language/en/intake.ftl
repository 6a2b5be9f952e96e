upload-no-script = no script was handed in
upload-only-other-files = no script was handed in, only { $files }
upload-unreadable = cannot read { $file }: { $cause }

layout-manaba = manaba (student number@user ID)
layout-manaba-swapped = manaba (user ID@student number)
layout-plain = plain (a file, folder or zip for each student)
layout-note-recognised = Layout: { $layouts }. If that is wrong, name the right one with `--layout`.
layout-note-students = { $layout }, { $students } { $students ->
        [one] student
       *[other] students
    }

enrolment-anonymous = Anonymous on Canvas, whose import cannot match this id.
enrolment-namesake = Another row has the same name; this one is { $place }.
enrolment-strays = These are not named as the rest of the download is, so each was taken as a student without an id: { $students }.
name-list-and-more = { $names } and { $more } more

choice-ground-not-starter = it is not the unchanged starter
choice-ground-latest = it is the latest upload
choice-ground-rhai-ending = it is named as a Rhai script
choice-ground-named-after-game = it is named after the game
choice-graded = Graded { $file } for { $game }, not { $others }: { $grounds }.
choice-shown = Graded { $file }, not { $others }: { $grounds }.
choice-tie = nothing tells which of { $files } to grade for { $game }
choice-same-in-other-folder = { $file } is the same as { $copies }; if they are different students' work, grade their folder by itself.
choice-renamed = { $file } does not end in .rhai, but was read as a script.
choice-earlier-attempt = { $file } is from an earlier attempt: the latest holds no script to grade in its place.
choice-not-graded = Not graded: { $files } (defines neither `myplay` nor `make_guess`).
choice-lost-beaten = { $file } was graded instead: { $grounds }
choice-lost-identical = an identical copy of { $file }
choice-lost-tied = one of several scripts for { $game }
choice-lost-no-game = defines neither `myplay` nor `make_guess`

ignored-document = not a Rhai script
ignored-empty-zip = an empty zip
ignored-system-file = left by macOS or Windows
ignored-hidden = hidden
ignored-backup = an editor's backup
ignored-teachers-own = the teacher's own, not a submission
ignored-earlier-output = the output of an earlier run
ignored-paperwork = the system's own record of the submission
ignored-drafts = drafts that were not handed in
ignored-link = a link or special file, which is never opened
ignored-too-deep = inside too many folders

unreadable-upload-cannot-open = it cannot be opened ({ $cause })
unreadable-upload-cannot-list = it cannot be listed ({ $cause })
unreadable-upload-other-archive = it is an archive, but not a zip
unreadable-upload-page-backup = it is a backup from the page, not the hand-in. Dropping it on the page gives the script back
unreadable-upload-not-a-zip = it is damaged, or not a zip
unreadable-upload-damaged = it is damaged
unreadable-upload-encrypted = it is encrypted
unreadable-upload-compression = it uses a compression method other than Deflate
unreadable-upload-same-names = it holds two entries of the same name
unreadable-upload-too-many-entries = it holds { $entries } entries, and the limit is { $limit }
unreadable-upload-long-index = its table of contents is over the limit of { $mib } MiB
unreadable-upload-nested = it is nested past the limit of { $limit } zips
unreadable-upload-too-many-zips = it is past the limit of { $limit } zips for a student
unreadable-upload-large-for-student = it unpacks to over the limit of { $mib } MiB for a student
unreadable-upload-large-for-class = it unpacks to over the limit of { $gib } GiB

download-absent = { $path } does not exist
download-cannot-read = cannot read { $path }: { $cause }
download-bad-zip = cannot read { $path }: { $cause }; download it again, or unpack it and grade the folder
download-not-file-or-folder = { $path } is not a file or a folder
download-other-archive = { $path } is an archive, but not a zip; unpack it and grade the folder
download-no-students-in = found no students in { $path }: expected .rhai files, a folder or zip for each student, or a download from an LMS such as Canvas, Moodle or manaba
download-no-students = found no students: name the files, folders or zips to grade
download-not-in-layout = nothing here is named as in the layout { $layout }; leave `--layout` out to see which layout is recognised
download-too-large = with { $zip }, the zips unpack to over the limit of { $gib } GiB; grade the class in parts
download-no-temporary-file = cannot write a temporary file in { $folder }: { $cause }

enrolment-seen-before = The class has these students' files already, and later work of theirs, which still counts: { $students }. To go back to a file, name it in the marks file.
ignored-other-assignment = for another assignment
ignored-feedback = the feedback that was returned, not a script
unreadable-upload-not-kept = the class's record has no sound copy of it
download-bad-paperwork = cannot read { $path }, in which the system lists the hand-ins: { $cause }
folder-not-among = the download has no assignment `{ $folder }`, only { $assignments }: name one with `--folder`
folder-not-found = `--folder` names `{ $folder }`, but no assignment or folder of the class is called that
