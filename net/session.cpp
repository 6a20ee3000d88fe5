#include "net/session.hpp"

#include <deque>
#include <mutex>

#include "net/guest.hpp"
#include "net/player_text.hpp"

namespace hanpan::net {

struct Session::Parts {
    Parts(const Limits& limits, Wake wake_up, const std::filesystem::path& folder)
        : wake(std::move(wake_up)),
          archive(folder, [this] { deliver({Unsaved{}}); }),
          guest(loop, limits, archive, [this](Update update) { deliver(std::move(update)); }) {}

    void deliver(Update update) {
        {
            const std::lock_guard lock(mutex);
            updates.push_back(std::move(update));
        }
        if (wake) wake();
    }

    void send(const request::Any& request) {
        loop.post([this, line = request::line_of(request)] { guest.send(line); });
    }

    Wake wake;
    std::mutex mutex;
    std::deque<Update> updates;
    Archive archive;
    Loop loop;
    Guest guest;
};

Session::Session(const Limits& limits, Wake wake, const std::filesystem::path& archive)
    : parts_(std::make_unique<Parts>(limits, std::move(wake), archive)) {}

Session::~Session() = default;

Archive& Session::archive() {
    return parts_->archive;
}

Loop& Session::loop() {
    return parts_->loop;
}

Guest& Session::guest() {
    return parts_->guest;
}

std::optional<Update> Session::next() {
    const std::lock_guard lock(parts_->mutex);
    if (parts_->updates.empty()) return std::nullopt;
    Update oldest = std::move(parts_->updates.front());
    parts_->updates.pop_front();
    return oldest;
}

std::chrono::microseconds Session::round_trip() const {
    return parts_->guest.round_trip();
}

void Session::act(Seat seat, std::int64_t ask, std::string_view action_json) {
    json::Value action;
    try {
        action = json::Value::parse(action_json);
    } catch (const json::Error&) {
        action = {};  // which the table refuses as it does any other action that it does not know
    }
    parts_->send(request::Act{seat, ask, action});
}

void Session::input(Seat seat, std::int64_t tick, Input held) {
    parts_->send(request::Hold{seat, tick, held});
}

void Session::chat(std::string_view text) {
    parts_->send(request::Say{clean_chat(text)});
}

void Session::ready(bool is_ready) {
    parts_->send(request::Ready{is_ready});
}

void Session::add_player(std::string_view name) {
    parts_->send(request::AddPlayer{clean_name(name)});
}

void Session::remove_player(Seat seat) {
    parts_->send(request::RemovePlayer{seat});
}

void Session::resize(int seats) {
    parts_->send(request::Resize{.seats = seats});
}

void Session::set_bot(Seat seat, std::optional<Level> level) {
    parts_->send(request::SetBot{.seat = seat, .level = level});
}

void Session::set_option(std::string_view key, std::string_view value) {
    parts_->send(request::SetOption{.key = plain_spelling(key), .value = plain_spelling(value)});
}

void Session::start() {
    parts_->send(request::Start{});
}

void Session::reopen() {
    parts_->send(request::Reopen{});
}

void Session::pause(bool is_paused) {
    parts_->send(request::Pause{.paused = is_paused});
}

}  // namespace hanpan::net
