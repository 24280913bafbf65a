import Init

/-!
Terms with known values, by which a Lean is tried before it may read anything. Each theorem is true.
Between them they use each primitive, and each way in which the translator takes a term apart.
-/

inductive Tree where
  | leaf
  | node (left : Tree) (label : Fin 3) (right : Tree)

def Tree.labels : Tree → List Nat
  | leaf => []
  | node left label right => left.labels ++ label.val :: right.labels

structure Room where
  width : Nat
  wide : 0 < width
  depth : Int
  lit : Bool := true

structure Switch where
  on : Bool
  level : on = true → Bool

inductive Evens : Nat → Prop
  | zero : Evens 0
  | step {n} : Evens n → Evens (n + 2)

def halvings (n : Nat) : Nat := if h : n ≤ 1 then 0 else halvings (n / 2) + 1

def sign : Int → Nat
  | 0 => 0
  | -1 => 1
  | .ofNat _ => 2
  | .negSucc _ => 3

def ladder : Nat → Nat
  | 0 => 5
  | 1 => 6
  | n + 2 => n

def ends : List Nat → Option Bool → Nat
  | [], none => 1
  | [a], some true => a
  | whole@(_ :: b :: _), _ => b + whole.length
  | _, _ => 0

def isZero (n : Nat) : Nat :=
  match Nat.decEq n 0 with
  | isTrue _ => 10
  | isFalse _ => 20

theorem naturals : ([7 + 2, 7 - 2, 2 - 7, 7 * 2, 7 / 2, 7 % 4, 7 / 0, 7 % 0, 2 ^ 5, min 2 7, max 2 7] : List Nat)
    = [9, 5, 0, 14, 3, 3, 0, 7, 32, 2, 7] := by decide
theorem integers : ([2 - 7, -7 * 2, -7 / 2, -7 % 2, 7 / -2, Int.tdiv (-7) 2, (-2) ^ 3, Int.negSucc 4] : List Int)
    = [-5, -14, -4, 1, -3, -3, -8, -5] := by decide
theorem casts : [Int.natAbs (-3), Int.toNat (-3), Int.toNat ((2 : Nat) - 1), Nat.succ 4] = [3, 0, 1, 5] := by decide
theorem wrapping : [((2 : Fin 3) + 2).val, (4 : Fin 3).val, ((0 : Fin 3) - 1).val] = [1, 1, 2] := by decide
theorem orders : [decide (2 < 2), decide (2 ≤ 2), decide ((-1 : Int) < 0), decide ((0 : Int) ≤ -1), decide (3 ∣ 6),
    decide (6 ∣ 3), 2 == 2, 2 != 2] = [false, true, true, false, true, false, true, false] := by decide
theorem booleans : [true && false, true || false, !true, xor true true, cond false true false]
    = [false, true, false, false, false] := by decide
theorem lists : [[1, 2, 3].take 2, [1, 2, 3].dropLast, [1] ++ [2], [1, 2].reverse, [1, 2, 3].filter (· > 1),
    (List.range 3).map (· * 2), [[1, 2, 3].foldl (· - ·) 9, [4, 5].length, [4, 5][1], [4, 5][7]!]]
    = [[1, 2], [1, 2], [1, 2], [2, 1], [2, 3], [0, 2, 4], [3, 2, 5, 0]] := by decide
theorem sequences : (#[1, 2].push 3).toList = [1, 2, 3] ∧ ("a" ++ "é").push 'c' = "aéc" ∧ "aé".length = 2 := by decide
theorem options : [(some 3).getD 4, none.getD 4, ((some 1).map (· + 1)).getD 0] = [3, 4, 2] := by decide
theorem signs : [sign 0, sign (-1), sign 4, sign (-4)] = [0, 1, 2, 3] := by decide
theorem steps : [ladder 0, ladder 1, ladder 2, ladder 9] = [5, 6, 0, 7] := by decide
theorem patterns : [ends [] none, ends [4] (some true), ends [4] (some false), ends [4, 5, 6] none] = [1, 4, 0, 8] := by
  decide
theorem decisions : [isZero 0, isZero 1, Decidable.casesOn (Nat.decLt 1 2) (fun _ => 3) (fun _ => 4),
    if 1 < 2 then 5 else 6, if _ : 2 < 1 then 7 else 8] = [10, 20, 4, 5, 8] := by decide
theorem trees : (Tree.node (.node .leaf 1 .leaf) 2 .leaf).labels = [1, 2] := by decide
theorem fields : (let room : Room := { width := 2, wide := by decide, depth := -3 };
    ({ room with depth := 4 }.depth, room.width, room.lit, room.depth)) = (4, 2, true, -3) := by decide
theorem sums : [(Sum.inl 1 : Nat ⊕ Nat).elim id (· + 5), (Sum.inr 1 : Nat ⊕ Nat).elim id (· + 5)] = [1, 6] := by decide
theorem descents : halvings 9 = 3 ∧ Nat.log2 9 = 3 := ⟨by simp [halvings], rfl⟩

theorem logic : (False → False) ∧ (False ∨ True) ∧ ¬False ∧ (False ↔ False) ∧ 2 ∈ [1, 2] := by decide
theorem illogic : ¬((True → False) ∨ (True ∧ False) ∨ ¬True ∨ (False ↔ True) ∨ 3 ∈ [1, 2] ∨ 1 = 2) := by decide
theorem predicates : Evens 4 ∧ ¬Evens 3 := ⟨.step (.step .zero), nofun⟩
theorem bounds : (∀ i : Fin 3, i.val < 3) ∧ ¬∀ i : Fin 3, i.val < 2 := by decide
theorem members : ¬∃ x : {n : Nat // n < 2}, x.val = 2 := fun ⟨x, _⟩ => by omega
theorem contents : ¬∃ o : Option (Fin 0), o ≠ none := nofun
theorem sides : ¬∃ e : Fin 1 ⊕ Fin 0, e ≠ .inl 0 :=
  fun ⟨.inl i, other⟩ => other (congrArg _ (Subsingleton.elim i 0))
theorem functions : some (fun i : Fin 2 => i.val / 2) = some fun _ => 0 := by congr; funext i; omega
theorem others : (fun i : Fin 3 => i.val / 2) ≠ fun _ => 0 := fun same => absurd (congrFun same 2) (by decide)
theorem absent : Switch.mk false (fun _ => true) = Switch.mk false fun _ => false := by congr; funext h; cases h
theorem present : Switch.mk true (fun _ => true) ≠ Switch.mk true fun _ => false := by simp [funext_iff]
