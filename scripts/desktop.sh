# shellcheck shell=bash
# Sourced by the scripts that drive the real window. Provides a display, a home folder and a game,
# and removes them all at the end.

need_desktop() {
  need_program xvfb Xvfb
  need_program openbox
  need_program xdotool
}

# start_desktop WIDTHxHEIGHT
start_desktop() {
  scratch=$(mktemp -d)
  trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
  Xvfb -displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 "${1}x24" -fbdir "$scratch" >"$scratch/display" 2>/dev/null &
  wait_until test -s "$scratch/display"
  DISPLAY=:$(cat "$scratch/display")
  export DISPLAY BRICKOUT_HOME=$scratch/home SDL_AUDIODRIVER=dummy
  # The scripts find buttons by their English labels.
  export LANG=C.UTF-8 LANGUAGE=en
  unset WAYLAND_DISPLAY
  openbox --startup "touch $scratch/ready" >/dev/null 2>&1 &
  wait_until test -e "$scratch/ready"
  xdotool mousemove 0 0
}

# wait_until COMMAND...: retries the command until it succeeds, for at most a minute.
wait_until() {
  for _ in $(seq 600); do
    "$@" && return
    sleep 0.1
  done
  echo "Gave up waiting for: $*" >&2
  return 1
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^Brickout$' | tail -n 1) && [[ $window ]]
}

# start_game COMMAND...: sets $game to its process and $window to its window.
start_game() {
  "$@" &
  game=$!
  wait_until find_window
  sleep 0.5
}

stop_game() {
  kill "$game"
  wait "$game" || true
}
