# Does in the current folder what a recorded command did. Usage: replay.sh FOLDER EXIT_CODE_OR_SIGNAL
if [ -d "$1/files" ]; then cp -R "$1/files/." .; fi
cat "$1/stdout.txt"
cat "$1/stderr.txt" >&2
case $2 in
  SIG*) kill -s "${2#SIG}" $$ ;;
  *) exit "$2" ;;
esac
