#!/bin/sh
# A Gomocup program that answers with its time limit in place of a move.
while read -r command key value; do
  case $command/$key in
    START/*) echo OK ;;
    INFO/timeout_turn) limit=$value ;;
    BEGIN/ | TURN/* | DONE/) echo "$limit ms" ;;
    END/) exit ;;
  esac
done
