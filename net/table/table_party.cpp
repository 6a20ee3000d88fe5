#include <algorithm>

#include "engine/games.hpp"
#include "net/table/table.hpp"

namespace hanpan::net {

std::optional<Fault> Table::grant(Member& member, const request::LineUp& line_up) {
    if (!seating_.lineup().has_room()) return Fault::table_full;
    // A round in real time takes whoever fits at once.
    if (running() && !grant(member, static_cast<const request::AddPlayer&>(line_up))) return std::nullopt;
    seating_.line_up(member, line_up.name);
    settle();
    return std::nullopt;
}

std::optional<Fault> Table::grant(Member& member, const request::SitOut& sit_out) {
    Entrant* player = seating_.lineup().named(sit_out.name);
    if (!player || player->holder != &member) return Fault::no_such_guest;
    if (!seating_.lineup().leave_line(sit_out.name)) {
        if (phase_ != TablePhase::lobby) return Fault::not_now;
        *player = {};
    }
    settle();
    return std::nullopt;
}

std::optional<Fault> Table::grant(Member& member, const request::Rename& rename) {
    if (phase_ != TablePhase::lobby) return Fault::not_now;
    if (rename.to.empty()) return Fault::illegal;
    const std::optional<std::string> name = seating_.rename(member, rename.name, rename.to);
    if (!name) return Fault::no_such_guest;
    evening_.rename(rename.name, *name);
    announce();
    return std::nullopt;
}

std::optional<Fault> Table::grant(const request::SetGame& set) {
    const Rules* game = find_game(set.game);
    if (!game) return Fault::bad_option;
    if (phase_ == TablePhase::playing) return Fault::not_now;
    if (phase_ == TablePhase::over) return_to_lobby();
    if (game != rules_) turn_to(*game);
    announce();
    return std::nullopt;
}

void Table::turn_to(const Rules& game) {
    // A party that had seats to spare gets the game's usual table, and one that had none a seat for each.
    Lineup& lineup = seating_.lineup();
    const GameInfo& info = game.info();
    const bool had_spare_seats = lineup.count(SeatKind::human) < lineup.count();
    const int least = had_spare_seats ? info.usual_seats : info.fewest_seats;
    std::optional<Level> level;
    if (house_.reach == Reach::none) level = Level::normal;
    if (const auto bot = lineup.first(SeatKind::bot); bot && !lineup.first(SeatKind::open)) level = lineup[*bot].level;

    lineup.unseat_beyond(info.most_seats, evening_);
    lineup.resize(std::clamp(lineup.people(), least, info.most_seats));
    lineup.seat_those_who_fit(info.most_seats);
    for (const Seat seat : every_seat(lineup.count())) {
        if (lineup[seat].kind == SeatKind::open) seating_.set_bot(seat, level);
    }

    for (const Option& option : options_.offered()) {
        const std::string key = std::string(option.key) + '=';
        std::erase_if(earlier_options_, [&](const std::string& choice) { return choice.starts_with(key); });
        earlier_options_.push_back(key + option.spell(options_.number(option.key)));
    }
    rules_ = &game;
    Options options = game.usual_options();
    for (const std::string& choice : earlier_options_) {
        try {
            options.set(choice);
        } catch (const BadSetup&) {
            continue;  // it was for another game
        }
    }
    set_options(options);
    fit_options();
    for (Member& member : seating_.members()) member.is_ready = false;
}

Lineup Table::next_lineup() const {
    Lineup next = seating_.lineup();
    next.clear_absentees();
    next.rotate(rules_->info().most_seats, evening_);
    return next;
}

// The owner has a say even when it is their turn to rest, since they may have another game in mind.
bool Table::is_rematch_agreed() const {
    const Lineup next = next_lineup();
    bool has_anyone_asked = false;
    for (const Member& member : seating_.members()) {
        if (!member.is_online()) continue;
        const bool has_a_say = std::ranges::count(next.seated(), &member, &Entrant::holder) > 0 ||
                               (&member == &seating_.owner() && !seating_.only_watches(member));
        if (has_a_say && !member.is_ready) return false;
        has_anyone_asked |= member.is_ready;
    }
    return has_anyone_asked;
}

// Somebody whose program was started again has a token only for a seat in a running game. Where there is no such seat
// to guard, their name is enough, so that they are not numbered and their wins stay theirs.
void Table::forget_namesake(const std::string& name) {
    const Member* namesake = seating_.member_named(name);
    if (!namesake || namesake->is_online() || namesake == &seating_.owner() || is_cut_off()) return;
    const Seats seats = seating_.seats_of(*namesake);
    if (phase_ == TablePhase::playing && !seats.empty()) return;
    seating_.remove_member(*namesake);
    for (const Seat seat : seats) {
        if (phase_ == TablePhase::lobby) seating_.set_bot(seat, std::nullopt);
    }
}

bool Table::try_to_reseat(Visitor& visitor, const std::string& name) {
    Entrant* left = seating_.lineup().named(name);
    if (!left || left->holder) return false;
    left->name.clear();
    left->holder = &seating_.add_member(name, visitor.key);
    left->name = left->holder->name;
    attach(visitor, *left->holder);
    announce();
    return true;
}

}  // namespace hanpan::net
