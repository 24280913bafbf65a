/-!
Theorems about the whole walk, which rest on a count that Z3 cannot make. Z3 takes these as given,
and Lean proves them in the library `NoReturn`. The argument is András Máthé's, from "The Angel of
power 2 wins", and the definitions' names are Yuxuan Xu's.
-/

/-- Every later wall starts above the axis. An east or a south side starts at the bottom of its
square, and a north or a west side at the top. -/
theorem Proof.above_axis (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (i : Nat) (later : 0 < i) :
    0 < (wallTrace D i).1.2 + (if (wallTrace D i).2.1 = (wallTrace D i).2.2 then 0 else 1) :=
  NoReturn.above_axis nice wide later

theorem Proof.no_return (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (i : Nat) (later : 0 < i) :
    wallTrace D i ≠ initialWall :=
  fun back => Nat.ne_of_gt later (NoReturn.no_repeat nice wide (j := 0) back)

theorem Proof.no_repeat (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (i j : Nat) (same : wallTrace D i = wallTrace D j) :
    i = j :=
  NoReturn.no_repeat nice wide same

/-- No wall starts below the diagonal. A west or a south side starts at the left of its square, and
an east or a north side at the right. -/
theorem Proof.above_diagonal (D : DevilStrategy) (p : Nat) (nice : Nice p D) (wide : 2 ≤ p)
    (i : Nat) :
    (wallTrace D i).1.1 + (if (wallTrace D i).2.2 then 0 else 1) ≤
      (wallTrace D i).1.2 + (if (wallTrace D i).2.1 = (wallTrace D i).2.2 then 0 else 1) :=
  NoReturn.above_diagonal nice wide i
