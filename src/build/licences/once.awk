# Copies its input, but turns each line `@PATH` into the number of that file's text. The texts follow at the end.
# Files that differ only in white space share a number.

!/^@/ { print; next }

{
  path = substr($0, 2)
  text = ""
  while ((getline line < path) > 0) {
    sub(/\r$/, "", line)
    text = text line "\n"
  }
  close(path)
  if (text == "") {
    print "no licence text in " path | "cat >&2"
    failed = 1
  }
  letters = text
  gsub(/[ \t\n]+/, "", letters)
  if (!(letters in number)) {
    number[letters] = ++count
    texts[count] = text
  }
  sub(/.*\//, "", path)
  print "  " path ": text " number[letters]
}

END {
  for (at = 1; at <= count; at++) printf "\n== Text %d ==\n\n%s", at, texts[at]
  exit failed
}
