#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hanpan::text {

/// `word` with the form of a Korean particle that agrees with it: 민지가, 지훈이, 8을, 서울로. Either form may be
/// given. A particle with only one form, such as 에게, is simply added.
std::string with_particle(std::string_view word, std::string_view particle);

/// A player's name as a Korean sentence has it: one that cannot be read as Korean takes 님.
std::string korean_address(std::string_view name);

/// 1,420 and −6.
std::string numeral(long long number);

/// 1st, 2nd, 11th, 23rd.
std::string english_ordinal(long long number);

/// "민지, Alex, Bori"
std::string listed(std::span<const std::string> words);

/// 2:05
std::string minutes_and_seconds(int seconds);

/// "41%". Only what is certain is called 0% or 100%.
std::string percent(float chance);

}  // namespace hanpan::text
