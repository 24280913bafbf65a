
abbrev Square := Int × Int

/-! A long game is checked in pieces, each of which costs the same. What the kernel runs is written
with recursors, which it reduces several times faster than compiled pattern matching. -/

/-- A search tree of pieces. A piece packs 64 numbers into one, which is far quicker to elaborate
than a list: its last two hexadecimal digits give their width in bits, and the rest gives the
numbers, from right to left. -/
inductive Table where
  | piece (packed : Nat)
  | fork (key : Nat) (below rest : Table)

namespace Table

noncomputable def find (table : Table) (key : Nat) : Nat :=
  table.rec id fun least _ _ below rest => (least.ble key).rec below rest

/-- The outer `rec` turns the key into a literal, so that the kernel remembers the piece. -/
noncomputable def entry (table : Table) (key place : Nat) : Nat :=
  (key.add 1).rec 0 fun key _ =>
    let width := (table.find key).land 255
    ((table.find key).shiftRight ((width.mul place).add 8)).mod (Nat.pow 2 width)

noncomputable def nat (table : Table) (i : Nat) : Nat := table.entry (i.div 64) (i.mod 64)

/-- The integers are numbered 0, -1, 1, -2, 2 and so on. -/
noncomputable def int (table : Table) (i : Nat) : Int :=
  ((table.nat i).mod 2).rec (.ofNat ((table.nat i).div 2)) fun _ _ => .negSucc ((table.nat i).div 2)

noncomputable def square (table : Table) (i : Nat) : Square :=
  (table.int (i.mul 2), table.int (i.mul 2).succ)

/-- Three numbers each: x, y, and 0 for a pass. -/
noncomputable def burn (table : Table) (i : Nat) : Option Square :=
  (table.nat ((i.mul 3).add 2)).rec none fun _ _ => some (table.int (i.mul 3), table.int (i.mul 3).succ)

/-- Three numbers each: x, y, and the side as a binary number. -/
noncomputable def wall (table : Table) (i : Nat) : Square × Bool × Bool :=
  let side := table.nat ((i.mul 3).add 2)
  ((table.int (i.mul 3), table.int (i.mul 3).succ), Nat.ble 2 side, (side.mod 2).beq 1)

/-- A number for each square, in pieces of 8 by 8. It is only ever a hint. -/
noncomputable def atSquare (table : Table) (v : Square) : Nat :=
  let code (a : Int) : Nat := a.rec (Nat.mul 2) fun n => (Nat.mul 2 n).succ
  table.entry ((((code v.2).div 8).shiftLeft 64).add ((code v.1).div 8))
    ((((code v.2).mod 8).mul 8).add ((code v.1).mod 8))

end Table

noncomputable def sameInt (a b : Int) : Bool :=
  a.rec (fun m => b.rec m.beq fun _ => false) fun m => b.rec (fun _ => false) m.beq

noncomputable def sameSquare (u v : Square) : Bool := (sameInt u.1 v.1).rec false (sameInt u.2 v.2)

@[simp] theorem sameInt_iff (a b : Int) : sameInt a b = true ↔ a = b := by
  cases a <;> cases b <;> simp only [sameInt, Nat.beq_eq, Int.ofNat_eq_natCast, Int.natCast_inj,
    Bool.false_eq_true, reduceCtorEq, Int.negSucc.injEq]

@[simp] theorem sameSquare_iff (u v : Square) : sameSquare u v = true ↔ u = v := by
  rw [Prod.ext_iff, ← sameInt_iff, ← sameInt_iff, sameSquare]
  cases sameInt u.1 v.1 <;> simp only [Bool.false_eq_true, sameInt_iff, false_and, true_and]

/-- `test` holds for `count` numbers, from `first` on. -/
noncomputable def allFrom (test : Nat → Bool) (first count : Nat) : Bool :=
  count.rec true fun i earlier => earlier.rec false (test (first.add i))

theorem allFrom_iff (test : Nat → Bool) (first count : Nat) :
    allFrom test first count = true ↔ ∀ i < count, test (first + i) = true := by
  induction count with
  | zero => exact ⟨nofun, fun _ => rfl⟩
  | succ count ih =>
    rw [Nat.forall_lt_succ_right, ← ih]
    show (allFrom test first count).rec false (test (first + count)) = true ↔ _
    cases allFrom test first count <;> simp only [Bool.false_eq_true, false_and, true_and]

def Below (test : Nat → Bool) (count : Nat) : Prop := ∀ i < count, test i = true

theorem Below.zero {test : Nat → Bool} : Below test 0 := nofun

theorem Below.extend {test : Nat → Bool} {first : Nat} (before : Below test first) (count : Nat)
    (h : allFrom test first count = true) : Below test (first + count) := fun i _ => by
  have later := (allFrom_iff _ _ _).mp h (i - first)
  have := before i
  grind

theorem range_map_getD {α : Type} (l : List α) (a : α) {n : Nat} (size : l.length = n) :
    (List.range n).map (l.getD · a) = l := by
  subst size
  refine List.ext_getElem (by rw [List.length_map, List.length_range]) fun i _ within => ?_
  simp only [List.getD_eq_getElem?_getD, List.getElem_map, List.getElem_range, within, getElem?_pos,
    Option.getD_some]
