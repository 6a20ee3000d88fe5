#include "app/screens/party.hpp"

#include <algorithm>

#include "app/screens/question.hpp"
#include "net/checkpoint.hpp"

namespace hanpan::screens {
namespace {

template <class AnyOptions>
AnyOptions read_options(AnyOptions usual, const json::Value& chosen) {
    try {
        usual.set_all(chosen);
    } catch (const BadSetup& error) {
        throw json::Error(error.what());
    }
    return usual;
}

}  // namespace

Options Party::options() const {
    return read_options(game->usual_options(), roster.options);
}

net::TableOptions Party::table_options() const {
    return read_options(net::TableOptions(), roster.table_options);
}

int Party::count(net::SeatKind kind) const {
    return static_cast<int>(std::ranges::count(roster.seats, kind, &net::Occupant::kind));
}

int Party::people_here() const {
    const auto waiting = std::ranges::count(roster.waiting, welcome.name, &net::Person::computer);
    return static_cast<int>(std::ssize(welcome.seats) + waiting);
}

bool Party::plays_next() const {
    return std::ranges::any_of(roster.next, [this](const net::Person& person) { return is_here(person); });
}

std::string Party::waiting_note(const text::Catalogue& say) const {
    const std::vector<std::string> awaited = others(false);
    if (awaited.empty()) return {};
    return say(awaited.size() == 1 ? "lobby.waiting_for" : "lobby.waiting_for_many",
               {{"who", text::Name{awaited[0]}}, {"n", awaited.size()}});
}

std::string Party::cost_of_leaving(const text::Catalogue& say) const {
    if (session == nullptr || game == nullptr || has_ended) return {};
    if (roster.phase == net::TablePhase::playing) {
        if (welcome.seats.empty() && !session->is_host()) return people_here() > 0 ? say("party.leave_line") : "";
        if (session->is_host() && game->is_real_time() && net::outlasts_its_host(roster))
            return say("party.hand_over_round");
        if (session->is_host() && !game->is_real_time() && net::has_heir(roster))
            return say(welcome.seats.empty() ? "party.hand_over" : "party.hand_over_game");
        const char* role = is_local() ? "local" : session->is_host() ? "host" : "guest";
        return say.word(game->is_real_time() ? "table.leave_round" : "table.leave_cost", role);
    }
    const auto is_another = [this](const std::string& name) { return name != welcome.name; };
    const auto is_anothers = [this](Seat seat) {
        return occupant(seat).kind == net::SeatKind::human && occupant(seat).online && !welcome.seats.contains(seat);
    };
    const bool has_company =
        std::ranges::any_of(roster.spectators, is_another) || std::ranges::any_of(seats(), is_anothers);
    if (!session->is_host())
        return has_company && roster.phase == net::TablePhase::lobby ? say("lobby.leave_cost") : "";
    if (net::outlasts_its_host(roster)) return say("party.hand_over");
    if (has_company) return say("lobby.close_cost");
    return people_here() > 1 && !roster.tally.empty() ? say("party.leave_tally") : "";
}

bool ask_to_leave(ui::Ui& ui, const Party& party, const std::function<void()>& leave) {
    const std::string cost = party.cost_of_leaving(ui.words());
    if (party.has_ended) return false;
    const bool is_playing = party.roster.phase == net::TablePhase::playing;
    const bool closes = party.session->is_host() && !net::outlasts_its_host(party.roster);
    const char* heading = is_playing ? "table.leave_question"
                          : closes   ? "lobby.close_question"
                                     : "lobby.leave_question";
    const bool has_seat = is_playing && !party.welcome.seats.empty();
    const Question question{ui.say(heading), cost.empty() ? ui.say("leave.costs_nothing") : cost,
                            ui.say(has_seat ? "table.resume" : "lobby.stay"),
                            ui.say(has_seat && !party.game->is_real_time() ? "table.save_and_leave" : "leave"),
                            ui::Key::y};
    const Question::Answer answer = question.draw(ui);
    if (answer == Question::Answer::other) leave();
    return answer != Question::Answer::main;
}

}  // namespace hanpan::screens
