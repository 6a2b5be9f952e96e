//! The language, for making scripts at random.

pub const VARIABLES: &[(&str, &str)] = &[
    ("x", "1"),
    ("y", "2"),
    ("d", "1.5"),
    ("t", "\"añb\""),
    ("a", "[5, 6, 7]"),
    ("b", "moves(start_board(9), 2)"),
    ("g", "[[1, 2], [3, 4]]"),
    ("m", "#{ p: 1, q: [2, 3], r: #{ p: 4 } }"),
    ("bytes", "blob(3, 7)"),
    ("f", "|n| n + 1"),
    ("board", "after_move(start_board(9), 2)"),
];

/// Each definition is listed before the definitions that it uses, so one pass finds all that
/// a script needs.
pub const DEFINITIONS: &[(&str, &str)] = &[
    ("twice", "fn twice(n) { n *= 2; n }"),
    ("noisy", "fn noisy(a) { a.push(1); print(a); a.len() }"),
    ("nothing", "fn nothing() {}"),
    ("first", "fn first(a, n) { a[0] + n } fn first(a) { a[0] }"),
    ("down", "fn down(n) { if n > 0 { down(n - 1) + 1 } else { 0 } }"),
    ("risky", "fn risky(n) { if n % 3 == 0 { throw n; } 10 / (n - 1) }"),
    ("grow", "fn grow(n) { this.push(n); push(this, n); this.size() }"),
    ("size", "fn size() { this.len() }"),
    ("bump", "fn bump() { this += 1; this }"),
    ("become", "fn become(other) { let old = this; this = other; old }"),
    ("kind", "fn int.kind() { 1 } fn array.kind() { 2 } fn kind() { 3 }"),
    ("counter", "fn counter() { let n = 0; || { n += 1; n } }"),
    ("apply", "fn apply(h, n) { h.call(n) }"),
    ("SHIFT", "const SHIFT = |n| n + N;"),
    (
        "SQUARES",
        "const SQUARES = { let s = []; for i in 0..4 { s.push(square(i)); } s }; fn square(i) { i * i + N }",
    ),
    ("N", "const N = 3;"),
    ("L", "const L = [4, 5];"),
    ("T", "const T = [[1, 0], [2, 3]];"),
    ("W", "const W = #{ p: 2, half: 0.5, name: \"w\" };"),
];

/// Each `§x` is replaced by one of the forms under `x`. The first two end the recursion.
#[rustfmt::skip]
pub const GRAMMAR: &[(char, &[&str])] = &[
    ('v', &["x", "y"]),
    ('w', &["a", "b"]),
    ('+', &["+", "-", "+", "-", "*", "*", "/", "%", "&", "|", "^", "<<", ">>", "**"]),
    ('*', &["+", "*", "-", "/", "%", "**"]),
    ('<', &["<", "==", "<=", ">", ">=", "!="]),
    // Indexes.
    ('n', &["0", "1", "-1", "x % 2", "rand(2)", "N - 3", "{ y += 1; 0 }"]),
    ('k', &["\"p\"", "\"z\"", "t", "`k${§i}`", "§v.to_string()"]),
    // Runs of items.
    ('r', &["1, 1", "0..2", "§i, §i", "§n, §i", "§i..§i", "§n..=§n", "1..", "-1..=9223372036854775807"]),
    // Integers.
    ('i', &[
        "§v", "2", "7", "N", "(§i §+ §i)", "(§i + §i)", "(3 - §i)", "-(§i)", "(§v + { §v += 1; 1 })",
        "§a[§n]", "§w[§n]", "T[§n][§n]", "g[§n][§n]", "m.p", "m.q[§n]", "m.r.p", "W.p", "(m[§k] ?? 0)",
        "(m.z?.p ?? §i)", "(m[§k]?[0] ?? 1)", "§a.len()", "§w.len", "len(§a)", "g[§n].len()", "§M.len()", "§t.len()", "§t.len",
        "twice(§i)", "(twice(§v) + noisy(§a))", "first(§w, §i)", "first(§a)", "down(§i % 9)", "rand(9)",
        "min(§i, §i)", "§v.max(§i)", "abs(§i)", "sign(§i)", "(§d).to_int()", "(§c).to_int()", "parse_int(\"42\")",
        "(if §b { §i } else { §i })", "({ §s §i })", "(§w.pop() ?? 0)", "(§w.shift() ?? 0)", "(g[§n].remove(§n) ?? 0)",
        "(switch §i { 0 => §i, 1 | 2 if §b => 5, 2 => { §s 6 }, 3..9 if §b => 7, 5..=20 => 8, _ => §i })",
        "(switch §e { \"añb\" => 1, [5, 6, 7] => 2, true => 3, () => 4, 'a' => 5, 1.5 => 6, 1 => 7, _ => 0 })",
        "(loop { §s break §i; })", "(for i in §a { if i > 5 { break i; } } ?? 0)",
        "§f.call(§i)", "call(§f, §i)", "apply(§f, §i)", "§v.call(|| this + 1)", "§w.call(|n| { this.push(n); 1 }, §i)",
        "§v.bump()", "a[§n].bump()", "m.p.bump()", "§w.grow(§i)", "m.q.grow(§i)", "g[§n].grow(1)", "§a.size()", "§v.become(§i)", "(§e).kind()",
        "§a.reduce(|sum, n| sum + n, 0)", "§a.reduce(|sum, n, i| sum + n * i + §v, §i)", "§a.reduce_rev(|sum| sum * 2 + this, 0)",
        "§a.index_of(§i)", "§a.index_of(§p)", "(§a.find(§p) ?? 0)", "(§a.find_map(|n| if n > 5 { n * 2 }) ?? 0)", "(§a.get(§i) ?? 0)",
        "(§M.get(§k) ?? 0)", "§v[0..2]", "§v[§n..=§i]", "§t.index_of('b')", "SQUARES[§n]", "(global::N §+ §i)", "global::T[§n].len()", "twice(global::N)", "(this.kept ?? 0)",
        "landing(board, §i)", "progress(§B, 1)", "§B.progress(2)", "winner(§B)", "board[T[0][§n]]",
        "history[§n].guess", "(history[§n].hit + history[-1].miss)", "sim(history[0].guess, 9012)", "sim(1234, make_pos(4321))",
        "partition(123, [456, 132])[1]",
        "§a.index_of(§i, §n)", "§a.index_of(§p, §i)", "(§a.find(§p, §n) ?? 0)", "(§a.find_map(|n| n, §n) ?? 0)", "bytes[§n]", "bytes.len", "bytes.get(§i)", "§t.bytes",
        "§v.get_bits(§r)", "bytes.parse_le_int(§r)", "N.sign()", "(take(§v) ?? 0)",
    ]),
    // Decimals.
    ('d', &[
        "d", "0.25", "-2.0", "(§d §* §d)", "(§d §* §i)", "(§i §* §d)", "-(§d)", "(§i).to_float()", "W.half", "1e20", "0.0", "(1.0 / 0.0)",
        "exp(§d)", "ln(§d)", "(§d).sqrt()", "sin(§d)", "log(§d, 2.0)", "abs(§d)", "max(§d, §i)", "min(§d, §d)", "floor(§d)", "(§d).round", "PI()",
    ]),
    // Characters and strings.
    ('c', &["'a'", "'ñ'", "t[§n]", "§t[§n]"]),
    ('t', &[
        "t", "\"b\"", "`<${§e}|${§e}>`", "`${§i}`", "(§t + §e)", "(§e + §t)", "(§t + §c)", "(§t - \"b\")", "(§e).to_string()", "to_debug(§e)",
        "type_of(§e)", "(§e).type_of()", "§t.to_upper()", "§t.sub_string(1)", "t[0..2]", "W.name", "§M.to_json()", "§w.len.to_string()",
        "m[§k].to_string()", "m.z.to_string()", "`one ${2}`",
        "(§c + §t)", "§t[§n..§i]", "§t[§i..=§n]", "§t.sub_string(§r)", "board_text(§B)", "§B.show()", "(§e).to_debug()", "#{ p: §e }.to_json()", "t.pop(1)", "to_hex(§i)",
    ]),
    // Conditions.
    ('b', &[
        "true", "x < y", "§i §< §i", "§i §< §i", "§i §< 2", "§d §< §d", "§d §< §i", "§t §< §t", "§c §< §t", "§t §< §c", "§t.starts_with(§c)", "bytes.is_empty", "§e == §e", "§e != §e", "§i §< ()", "!(§b)",
        "(§b && §b)", "(§b || §b || §b)", "((§b) ^ (§b))", "(§b) == (§b)", "§a.is_empty()", "!§w.is_empty", "§i in §a", "§i !in §a", "§e in §A",
        "§w.contains(§i)", "§k in m", "§M.contains(§k)", "§c in §t", "§i in 0..5", "§i in §v..=9", "§a == §a", "§M == §M", "§v.is_even()", "§v[§n]",
        "§a.some(§p)", "§a.all(§p)", "player1_movable(§B, §i)", "is_def_fn(\"twice\", 1)",
    ]),
    // Arrays of integers, and of anything.
    ('a', &[
        "§w", "[3, 1, 2]", "[§i, §i]", "L", "T[§n]", "g[§n]", "m.q", "moves(§B, 1)", "§B", "(§a + §a)", "digits(123)", "[[1, 2], [3, 4]][§n]",
        "§a.map(§f)", "§a.map(|n, i| n * i + §v)", "§a.map(|| this + 1)", "(§a.filter(§p) + [1, 2])", "(§w.extract(§n) + L)", "(§w.extract(§i, 2) + L)",
        "§a.order(|p, q| q - p)", "§a.zip(§a, |p, q| p - q)", "map(§w, §f)",
        "(§a.extract(§r) + L)", "§a.order()", "§a.order_desc()", "bytes.to_array()",
    ]),
    ('A', &["g", "[§e, §e]", "§M.keys()", "§M.values()", "§t.split(\"ñ\")", "§a.map(|n| [n, §e])", "history", "§w.drain(§p)", "§w.retain(§p)", "§w.split(§i)", "§w.drain(§r)", "§w.retain(§r)", "g.extract(§r)", "§A.order()", "[§d, §d, §d].order_desc()", "[§t, §t].order()", "m.q.take()"]),
    ('B', &["board", "board", "after_move(board, moves(board, 1)[0])", "start_board(10)"]),
    ('M', &["m", "#{ z: 1, p: 2 }", "#{ q: §i, p: §i }", "#{ q: [1], p: §i, z: \"z\" }", "m.r", "W", "(m.r + §M)", "history[0]", "m.r.map(|key, n| n + §v)",
        "§M.filter(§K)", "§M.map(§K)", "m.r.drain(§K)", "m.r.retain(§K)",
    ]),
    // Functions of a map's entry.
    ('K', &["|key, n| key < \"q\"", "|key| this == 4", "|key| { this += §i; §b }", "|key, n| risky(n) > 2", "|| 1"]),
    // Functions from an integer to an integer, and to a truth.
    ('f', &[
        "f", "(|n| n * 2)", "(|n| n + §v)", "(|n| { §v += n; §v })", "(|n| §i)", "(|n| { §S n })", "twice", "Fn(\"twice\")", "Fn(\"abs\")", "SHIFT",
        "(|p, q| p - q).curry(§i)", "curry(|p, q| { p += 1; p * q }, §v)", "(|n| (|| n + §v).call())", "(|n| n + N + L[0])", "(|n| risky(n))",
    ]),
    ('p', &["|n| n > 5", "|n| n % 2 == §v", "|n, i| i == 1", "|| this < 7", "|n| §b", "|n| [1, 6].all(|k| k != n)", "|n| n"]),
    // Anything.
    ('e', &["§i", "§t", "§i", "§d", "§d", "(§b)", "§a", "§A", "§M", "§c", "()", "f", "(§v..4)", "blob(2, 7)", "bytes", "t.chars()", "nothing()", "(() ?? §e)"]),
    // Mistakes.
    ('x', &[
        "risky(§i);", "throw §e;", "throw;", "a[§i + 3];", "(§e) §+ (§e);", "(§e)[§e];", "(§e).p;", "(§e).len();", "(§e).q.push(1);", "if twice(§i) { 1; }", "!(§e);", "-(§e);",
        "for i in (§e) { print(i); }", "unknown(§e);", "unknown;", "§v §+= §e;", "t §+= §e;", "m.z += 1;", "m.z.p = 1;", "a[§e] = 1;", "size();", "§a.map(|p, q, r| 1);",
        "§w.sort(|p, q| §e);", "§a.map(|n| risky(n));", "9223372036854775807 + §i;", "after_move(board, §i);", "rand(§i - 2);", "f.call();", "down(50);", "(§e).call(1);",
        "range(1, 2, 0);", "exit(§i);", "t[§i] = §e;", "bytes[§i] §+= §e;", "§v[§i] = §e;", "(§e).sort();", "(§e).chop(§e);", "(§e).mixin(§e);", "const z = t; z.trim();", "loop {}",
    ]),
    // Statements that a closure may hold.
    ('S', &["§v = §i;", "x += 1;", "print(§e);", "m.p += 1;", "g[0].push(y);", "t += 1;", "if §b { return §i; }"]),
    ('s', &[
        "§v = §i;", "x += 1;", "§v §+= §i;", "let §v = §i;", "let x = §i; let x = x + 1;", "const k = §i; y += k;", "const c = §a; x += c.size() + c.map(|n| n + x)[0];",
        "const c = §a; try { c.grow(1); } catch { x += 1; }", "let §w = §a;", "§w = §a;", "§w += §a;", "§w += §i;", "§w.push(§i);", "push(§w, §i);", "§w[§n] = §i;", "§w[§n] §+= §i;",
        "g[§n][§n] = §i;", "g[§n][§n] += §i;", "g[§n].push(§i);", "g.push(§a);", "g[§n] = §a;", "let row = g[§n]; row[0] = 9; g[1][1] = 8; print(row);",
        "§w.reverse();", "§w.sort();", "§w.sort(|p, q| q - p);", "g.sort(|p, q| p[0] > q[0]);", "§w.shuffle();", "§w.pad(5, §i);", "g.pad(3, §a);", "§w.insert(§i, §i);", "§w.append(§a);",
        "§w.set(§i, 0);", "§w.truncate(3);", "§w.chop(3);", "§w.dedup();", "§w.splice(0, 1, §a);", "§w.for_each(|| this += §v);", "g.for_each(|i| this.push(i));", "g.map(|| this.pop());",
        "g[§n].become(§a);", "board[§n] = 0;", "d = §d;", "d §*= §d;", "d §*= §i;", "let z = §i; z §*= §d; print(z);", "t = §t;", "t += §e;", "t[0] = §c;", "t.make_upper();", "t[0].make_upper();", "§v[3] = true;",
        "m[§k] = §i;", "m.p §+= §i;", "m.z = §e;", "m.r.p = §i;", "m.q[§n] = §i;", "m.q.push(§i);", "m.remove(\"z\");", "m.set(§k, §i);", "m += #{ z: §i };", "m.r = §M;",
        "for i in 0..20 { m.r[`k${i % 18}`] = i; } m.r.remove(\"k3\");", "let o = #{ n: §i, up: |k| { this.n += k; this.n }, len: || 7 }; x = o.up(§i) + o.len(); print(o.n);",
        "§w.splice(§r, §a);", "§w.chop(§i);", "§w.sort_desc();", "g.dedup();", "let z = [§e, §e, §e]; z.dedup(); print(z);", "let z = §w; §w.clear(); §w += z;", "m.mixin(§M);", "m.r.fill_with(§M);",
        "m.r.clear();", "t[§n] = §c;", "t.append(§e);", "t.crop(§r);", "replace(t, §c, §t);", "bytes[§n] = §i;", "bytes[§n] += §i;", "let z = bytes; bytes.push(§i); print(z);", "§v[§n] = §b;", "§v[§n..§i] = §i;", "§v[1..=3] += §i;",
        "for i in bytes { x += i.to_int(); }", "for z in range(§d, §d, §d) { d += z; x += 1; if x > 5 { break; } }", "for c in §t.chars { t += c; }",
        "f = §F;", "let h = counter(); let k = h; h.call(); x = k.call();", "let hs = []; for i in 0..3 { hs.push(|| i + §v); } §s y = hs[0].call();",
        "let hs = [|| x += 1, || x]; hs.reverse(); hs.chop(2); hs[1].call(); y = hs[0].call();", "let h = || a; a.push(§i); print(h.call());", "call(|n| n += 1, §v);",
        "this.kept = §i;", "this.kept = (this.kept ?? 0) + 1;", "print(§e);", "debug(§e);", "§e;", "{ §s §s }", ";", "let z;",
        "if §b { §s }", "if §b { §s } else if §b { §s } else {}", "if §b { return §e; }", "switch §v { 1 => { §s }, 2 => §v += 1 }",
        "try { §s §x } catch (error) { print(error); }", "try { §x §s } catch { §s }", "try { try { §x } catch { §s throw; } } catch (error) { print(error); }", "§x",
        "for §v in 0..3 { §l §l }", "for §v in §n..=§i % 4 { §l }", "for (y, x) in §a { §l §l }", "for i in range(3, §n, -1) { x += i; §l }", "for i in range(§v % 3, 4) { §l }",
        "for h in history { x += h.sim; }", "for k in global::L { y += k; §l }", "let §w = global::L;",
        "let u = §e; print(§a.map(|n| [u, §a.filter(|k| k < n + §v), N]));", "let u = §a; x = §w.reduce(|sum, n| sum + u[0] + len(u), 0); §s print(u);", "for c in §t { t += c; §l }", "for c in t.chars() { y += 1; }", "for z in range(0.0, 1.0, 0.5) { d += z; }", "let r = 1..=2; for i in r { §l }", "for i in §a {}",
        "let k = 0; while k < 3 { k += 1; §l }", "let k = 0; loop { k += 1; if k > 2 { break; } §l }", "let k = 0; do { k += 1; if k > 5 { break; } §l } until k > 2;", "let k = 0; do { k += 1; } while k < 2;",
    ]),
    ('F', &["|n| n - §v", "twice", "|n| { §S n }"]),
    ('l', &["x += 1;", "y = x;", "§s", "§s", "§s", "if §b { break; }", "if §b { continue; }", "try { if §b { continue; } §x } catch { break; }"]),
];
