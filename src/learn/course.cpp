// The lessons' words and positions. Columns count from 1 here.

#include <cstddef>

#include "connect4/lessons.hpp"

namespace connect4 {
namespace {

std::vector<Action> columns(std::string_view digits) {
  std::vector<Action> indices;
  for (const char digit : digits) indices.push_back(digit - '1');
  return indices;
}

struct Claims {
  std::optional<Player> winner = {};
  std::string_view line = {};
  /// Each is its owner and its cell, such as "xd3", with a space between.
  std::string_view threats = {};
  /// The columns that keep the outcome, if the text speaks of them.
  std::string_view keeps = {};
};

LessonStep show(std::string_view moves, const Claims& claims, std::string_view text) {
  LessonStep step{columns(moves), text, columns(claims.keeps), 0, {}, claims.winner, columns(claims.line)};
  for (std::size_t at = 0; at < claims.threats.size(); at += 4) {
    const std::string_view word = claims.threats.substr(at);
    step.threats.push_back({{word[1] - 'a', word[2] - '1'}, word[0] == 'x' ? Player::x : Player::o});
  }
  return step;
}

LessonStep ask(std::string_view moves, std::string_view accepts, int moves_asked, std::string_view text) {
  return {columns(moves), text, columns(accepts), moves_asked};
}

LessonStep game(Help help, std::string_view text) {
  return {{}, text, columns("4"), Rules().cells() / 2, help};
}

Lesson four_in_a_line() {
  return {"four-in-a-line",
          "Four in a line",
          {
              show("1223345434", {.winner = Player::x, .line = "4", .threats = "xd4"},
                   "X and O take turns to drop a disc, which falls to the lowest empty cell of its column. "
                   "Four in a line wins: across, upright or diagonal. A cell is named by its column's letter"
                   " and its row from the bottom. Here X finishes a diagonal at d4."),
              ask("121212", "1", 1, "Finish your stack before O finishes the other."),
              ask("4443447356622331235522", "5", 1,
                  "Look along the rows. Only one end of your three can be reached."),
              ask("443265452556377", "4", 1, "Diagonals are the easiest to overlook."),
              ask("431544534432", "2", 1, "The missing disc may be in the middle of the line."),
              ask("44432533243445372", "2", 1, "X has three lines that lack one disc. Get in first."),
          }};
}

Lesson blocking() {
  return {"blocking",
          "Blocking",
          {
              show("44536", {.line = "7", .threats = "xg1"},
                   "An empty cell that would complete a line is a threat. X has one at g1, and can play "
                   "there next. O must fill it first. Before each move, look for a win of your own, and then"
                   " for a threat to block."),
              ask("4334343", "3", 1, "Three in a stack need a lid."),
              ask("43745", "6", 1, "A gap in a row is a threat too."),
              ask("47354443322", "1", 1, "X has two threats on one diagonal. Which can be played now?"),
              ask("4321124344", "3", 1, "Follow each diagonal through O's discs."),
              ask("443521425313", "4", 1, "Do not rush to build. What would O play next?"),
          }};
}

Lesson double_threats() {
  return {
      "double-threats",
      "Double threats",
      {
          show("4455", {.winner = Player::x, .line = "326", .threats = "xb1 xf1"},
               "One threat is blocked, but two at once win. X makes three in a row with both ends open, "
               "at b1 and f1. O can fill only one of them."),
          ask("4464", "5", 3, "Make three with both ends open, and then finish."),
          ask("443265433", "5", 3, "It works on any row, if both ends can be played at once."),
          ask("43674544752", "5", 3, "The two threats need not share a line. Use a stack and a diagonal."),
          ask("453445215324", "2", 3, "One disc can add to a stack and to a row."),
          ask("454644543521", "3", 3, "Find the cell where several of your lines cross."),
      }};
}

Lesson defence() {
  return {"defence",
          "Stopping a double threat",
          {
              show("443", {.winner = Player::o, .line = "5", .keeps = "25"},
                   "Once a double threat stands it is too late, so stop it a move earlier. X has two side by"
                   " side, with room at both ends. Only a disc next to them, at b1 or e1, saves O."),
              ask("44445", "36", 1, "The centre is tempting. Look at the bottom row first."),
              ask("4414544", "36", 1, "X's disc in the corner makes the bottom row dangerous."),
              ask("4367333273225", "45", 1, "Ask where X would play if you passed."),
              ask("446345444656", "56", 1, "Nothing needs blocking yet. What is O about to make?"),
              ask("45244456135355", "2", 1, "Find O's double threat, and spoil it."),
          }};
}

Lesson seven_shape() {
  return {
      "seven-shape",
      "The 7 shape",
      {
          show("4414433653453", {.winner = Player::o, .line = "51666", .threats = "of3 of4"},
               "O's disc at e3 draws a 7: a bar from c3, and a stroke down to c1. The bar threatens f3 "
               "and the stroke f4, one on top of the other. O fills that column. X must block the lower "
               "threat, which makes the upper one playable."),
          ask("4442576324433", "6", 3, "Make two threats in one column, one just above the other."),
          ask("452755444413", "2", 3, "A row and a diagonal meet in the third column."),
          ask("4435544245235", "3", 3, "The 7 may face either way."),
          ask("446357344745677", "5", 3, "Leave X one cell to block, with your win just above it."),
          ask("4444476412125311", "2", 4, "Build the two threats first. Then fill the column up to them."),
      }};
}

Lesson under_a_threat() {
  return {"under-a-threat",
          "Not under a threat",
          {
              show("436553533564", {.winner = Player::x, .line = "4", .threats = "xd3"},
                   "X's threat at d3 could not be played while the cell under it was empty. O has just "
                   "filled d2, and loses at once. Keep out from under your opponent's threats. Playing under"
                   " your own wastes it, because your opponent blocks."),
              ask("4453234336524544355536", "27", 1, "Find O's threats, and stay out from under them."),
              ask("4544644255664556665", "12", 1, "Two of the four open columns lose at once."),
              ask("437565335465664434351453", "1", 1, "Only one column is safe."),
              ask("4443563663626645343134122", "27", 1, "Check the cell above each move."),
              ask("4313333644634466646", "17", 1, "Avoid X's threats, and do not waste your own."),
          }};
}

Lesson forcing_lines() {
  return {
      "forcing-lines",
      "Forcing lines",
      {
          show("43325243441224", {.winner = Player::x, .line = "67536", .threats = "xg1 xc4 xf2"},
               "A threat leaves your opponent one answer, so you can make them put a disc where you need"
               " it. X threatens g1, and O must block. With f1 in place, X's next disc threatens both c4"
               " and f2."),
          ask("735215522333", "6", 4, "Start with a threat. What does the block leave behind?"),
          ask("44426766446635643317", "3", 4, "Make O fill the cell under the one that you want."),
          ask("444376277233565416663", "3", 4, "Each of your moves must threaten to win."),
          ask("444364645766223", "3", 5, "Three threats in a row. Work out each answer before you start."),
          ask("444343447335", "5", 6, "A long one: O never gets a free move."),
      }};
}

Lesson odd_threats() {
  return {"odd-threats",
          "Odd threats",
          {
              show("43655353356", {.winner = Player::x, .threats = "xd3"},
                   "A threat is odd or even by its row, counted from 1 at the bottom. Leave a column until "
                   "the other six are full, and X is first into it: X gets its odd rows and O its even ones."
                   " So X wants odd threats. Here X has one at d3, and O will in the end have to play d2."),
              ask("43446343333175", "6", 1, "Make a threat on row 3."),
              ask("43654463433366", "7", 1, "Even the edge is good, if it starts a diagonal through row 3."),
              ask("4717323433656266", "4", 1,
                  "One disc gives you a threat that cannot be reached yet. That is what you want."),
              ask("424644334453633316", "6", 1, "Which threat would O have to play under?"),
              ask("444432656645222241135655", "1", 1, "Row 5 is odd too."),
          }};
}

Lesson even_threats() {
  return {"even-threats",
          "Even threats",
          {
              show("43445546", {.winner = Player::o, .threats = "oc4"},
                   "O gets the even rows of the last column, so O wants even threats. O's diagonal from f1 "
                   "threatens c4. It cannot be played for a long time, and that does no harm: X has no odd "
                   "threat to set against it, and O wins."),
              ask("4453435", "5", 1, "Make a threat on row 4."),
              ask("4546343", "5", 1, "Look at the diagonal from your disc on the right."),
              ask("1455444543557", "6", 1, "A quiet disc on the bottom row can make a threat far above it."),
              ask("4144454676661", "5", 1, "Fill the gap in a diagonal."),
              ask("4374657332265", "4", 1, "Which diagonal ends on an even row?"),
          }};
}

Lesson zugzwang() {
  return {
      "zugzwang",
      "Zugzwang",
      {
          show("4432452443552535532226647313777666", {.winner = Player::x, .line = "67711", .threats = "xa3"},
               "Nobody may pass. When every move loses, that is zugzwang. X has a threat at a3, and "
               "three safe cells are left elsewhere. X takes the first and the last of them, and O must "
               "play a2. Count the safe cells to see who runs out."),
          ask("44324232263333664447527111127777555551", "1", 5, "Take the last safe cell."),
          ask("4432462474242272576176677665511133131", "5", 5, "Which column should fill first?"),
          ask("4432564656665554334124353132176771", "1", 5,
              "Use up the safe cells, and leave your threat alone."),
          ask("44324343564453353255722572211177", "17", 5, "Count the safe cells, and then play them out."),
          ask("443246334576447666333562551111177", "17", 5, "Stay patient until X has nowhere else to go."),
      }};
}

Lesson undercutting() {
  return {
      "undercutting",
      "Undercutting",
      {
          show("456755551623", {.winner = Player::x, .line = "3", .threats = "od4 xd3"},
               "O has an even threat at d4, which would win in the long run. X plays c2, and makes a "
               "threat at d3, lower in the same column. A column fills from the bottom, so the lower "
               "threat comes first and O's never counts."),
          ask("45656466555447216", "2", 1, "X has an odd threat high in the third column. Get in under it."),
          ask("4562122177446444527725665", "5", 1,
              "X's threats are in the third column. Make one of your own there."),
          ask("4444426366333212275563", "6", 1, "Find O's threat, and make one just below it."),
          ask("4444421542733535522", "7", 1,
              "You have a threat in the sixth column, and so has X. Make a lower one."),
          ask("43343433344647656", "6", 1, "X has a threat on row 4. What is under it?"),
      }};
}

Lesson follow_up() {
  return {"follow-up",
          "Follow-up",
          {
              show("4445411555", {.winner = Player::o, .line = "1133"},
                   "X is to move, and every column has an even number of empty cells. O answers each move on"
                   " top of it. Then X gets only odd rows, and O every even one. Here that gives O a line "
                   "and X none, so O wins without calculating."),
              ask("445347444557535", "5", 3,
                  "X has just played in the fifth column. Follow, and keep following."),
              ask("44351214433254431", "1", 3, "Keep the even rows for yourself."),
              ask("4423544635564465626", "6", 3, "Do not be tempted by anything else."),
              ask("4445555461455463323311", "1", 3, "X can follow too, once an odd threat is in place."),
              ask("4453424744255215515272", "2", 3, "Your odd threat will do the work. Just follow."),
          }};
}

Lesson opening() {
  return {"opening",
          "The opening",
          {
              show("", {.winner = Player::x, .line = "4", .keeps = "4"},
                   "The centre column lies on the most lines. With best play, X wins only by starting there."
                   " The columns beside it draw, and the four outer ones lose. Learn the first few moves by "
                   "heart, since no rule of thumb finds them all."),
              ask("44", "4", 1, "O has answered on top."),
              ask("4444", "4", 1, "And again."),
              ask("444444", "35", 1, "The centre is full. Stay close to it."),
              ask("42", "26", 1, "O has left the centre, and this time the centre only draws."),
              ask("43", "67", 1, "O is close beside you. Build on the open side, and leave a gap."),
          }};
}

Lesson beat_perfect() {
  return {"beat-perfect",
          "Beating perfect play",
          {
              show("44444", {.winner = Player::x},
                   "X wins by force, so you can beat the level perfect if you start. Take the centre, make "
                   "an odd threat, undercut or prevent O's threats, and wait for zugzwang. In these games a "
                   "wrong move is shown and taken back."),
              game(Help::columns,
                   "Start in the centre. Before each move you are told which columns win; ask yourself why "
                   "they do."),
              game(Help::count, "Now you are told only how many columns win."),
              game(Help::none,
                   "No help. This game counts only if you never go wrong, so take it as often as you need."),
          }};
}

}  // namespace

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> kLessons{
      four_in_a_line(), blocking(),      double_threats(), defence(),      seven_shape(),
      under_a_threat(), forcing_lines(), odd_threats(),    even_threats(), zugzwang(),
      undercutting(),   follow_up(),     opening(),        beat_perfect()};
  return kLessons;
}

}  // namespace connect4
