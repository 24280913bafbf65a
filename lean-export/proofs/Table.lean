
abbrev Square := Int × Int

/-! A long game is checked in pieces, each of which costs the same. What the kernel runs is written
with recursors, which it reduces several times faster than compiled pattern matching. -/

/-- A sequence in pieces. Entries from `middle` on are in `right`. -/
inductive Table (α : Type) where
  | piece (first : Nat) (entries : List α)
  | join (middle : Nat) (left right : Table α)

noncomputable def Table.get {α : Type} [Inhabited α] (table : Table α) (i : Nat) : α :=
  table.rec
    (fun first entries =>
      entries.rec (motive := fun _ => Nat → α) (fun _ => default)
        (fun entry _ later j => j.rec entry fun j _ => later j) (i.sub first))
    (fun middle _ _ left right => (middle.ble i).rec left right)

/-- A search tree from squares to the number of their first burn. It is a hint, and never trusted. -/
inductive Index where
  | leaf (burn : Nat)
  | fork (key : Nat) (below rest : Index)

noncomputable def Index.find (index : Index) (v : Square) : Nat :=
  let code (a : Int) : Nat := a.rec (Nat.mul 2) fun n => (Nat.mul 2 n).succ
  let key := ((code v.2).shiftLeft 64).add (code v.1)
  index.rec id fun least _ _ below rest => (least.ble key).rec below rest

noncomputable def sameInt (a b : Int) : Bool :=
  a.rec (fun m => b.rec m.beq fun _ => false) fun m => b.rec (fun _ => false) m.beq

noncomputable def sameSquare (u v : Square) : Bool := (sameInt u.1 v.1).rec false (sameInt u.2 v.2)

@[simp] theorem sameInt_iff (a b : Int) : sameInt a b = true ↔ a = b := by
  cases a <;> cases b <;> simp [sameInt, Int.natCast_inj]

@[simp] theorem sameSquare_iff (u v : Square) : sameSquare u v = true ↔ u = v := by
  rw [Prod.ext_iff, ← sameInt_iff, ← sameInt_iff, sameSquare]
  cases sameInt u.1 v.1 <;> simp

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
    cases allFrom test first count <;> simp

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
  exact List.ext_getElem (by simp) fun i _ within => by simp [within]
