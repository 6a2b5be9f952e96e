// The same as studenta's script, with other names and another layout.
fn myplay(b, w) {
  let pick = -1; let top = -100;
  for i in moves(b, 1) {
    let v = landing(b, i) - i - danger(after_move(b, i));
    if v >= top { pick = i; top = v; }
  }
  pick
}

fn danger(b) {
  let d = 0;
  for i in moves(b, 2) { d = max(d, i - landing(b, i)); }
  d
}
