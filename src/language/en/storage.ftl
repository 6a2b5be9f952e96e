storage-cannot-read = cannot read { $path }: { $cause }
storage-cannot-write = cannot write { $path }: { $cause }
storage-cannot-replace = cannot replace { $path }; is it open in another program? ({ $cause })
storage-kept-beside = { $cause } The new one is saved as { $spare }.
storage-cannot-create-folder = cannot create the folder { $path }: { $cause }
storage-too-large = { $path } is too large: the limit for this kind of file is { $limit } MiB
storage-not-text = { $path } is not a text file, or its encoding cannot be read: save it in UTF-8

toml-no-format = the file must begin with `format = { $format }`
toml-newer-format = this Sakusen reads format { $format }, not { $found }: upgrade it
toml-no-such-format = there is no such format: write `format = { $format }`
toml-empty = the file is empty

toml-unknown-key = unknown key `{ $key }`.{ $near }
    .help = the keys here are { $known }
toml-missing-key = the key `{ $key }` is missing
toml-unknown-word = `{ $key }` cannot be `{ $word }`.{ $near }
    .help = it is one of { $known }
toml-wrong-kind = `{ $key }` takes { $kind }
toml-wrong-value = `{ $key }` cannot have this value
toml-kind-text = text, in quotes
toml-kind-integer = a whole number, without quotes
toml-kind-count = a whole number, 0 or more, without quotes
toml-kind-number = a number, without quotes
toml-kind-boolean = `true` or `false`, without quotes
toml-kind-list = a list, in square brackets
toml-kind-table = a table of keys and values

toml-odd-space = this is a full-width or invisible space ({ $code }): type an ordinary one
toml-full-width = `{ $found }` stands for `{ $meant }`: type it in half-width characters, with plain quotes
toml-code-fence = this line came from Markdown: delete it, and any other line of backquotes
toml-foreign-comment = a comment in this file begins with `#`
toml-given-twice = `{ $key }` is given twice: keep one, or add the heading that is missing between them
toml-heading-twice = `{ $name }` is defined already
    .help = a heading that may repeat has double brackets every time, as in `[[{ $name }]]`; any other stands once
toml-bad-heading = a heading stands alone on its line, in matching brackets: `[name]` or `[[name]]`
toml-not-key-and-value = this line is not `key = value`
    .help = a comment begins with `#`
toml-no-value = there is no value after `=`
toml-backslash = a backslash in double quotes begins an escape: write a path with `/`, or in single quotes
toml-bad-quotes = text begins and ends with the same plain quote, and only a comment may follow it
toml-bad-number = this is not a number that can be read
    .help = write 1000, 1_000 or 0.5, with no comma, unit or extra 0 in front; text goes in quotes
toml-bad-boolean = write `true` or `false`, in lower case
toml-bad-list = a list is broken here or just above: check its commas, quotes and closing bracket
toml-unquoted = text must be in quotes, as in "text"
toml-nested-too-deeply = its keys or lists are nested too deeply

record-bad-start = `start` is a position of the game in quotes, such as "111000222/111000222" in Jump, which has three stones of each colour in each row
record-bad-digits = a secret or a guess is four different digits in quotes, such as "0123"
record-bad-turn = each turn has a `guess`, and a `hit` and `miss` that are possible together, without quotes
store-close-and-rerun =
    { $causes }
    Close it, and run the same command again. The finished work is kept, so that will be quick.
