#!/bin/sh
# A Gomocup program that always plays the same corner.
while read -r command _; do
  case $command in
    START) echo OK ;;
    BEGIN | TURN | DONE) printf 'MESSAGE thinking\n0,0\n' ;;
    END) exit ;;
  esac
done
