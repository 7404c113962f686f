// Prints what an LruCache holds after each step.

#include "support/lru_cache.hpp"

#include <iostream>
#include <string>

namespace {

using Cache = rindow::LruCache<char, int>;

// This uses the entries in the order of their keys.
void show(const char* step, Cache& cache)
{
    std::cout << step << ":";
    for (const char key : std::string("abcdef")) {
        if (const int* value = cache.find(key)) {
            std::cout << " " << key << "=" << *value;
        }
    }
    std::cout << "\n";
}

} // namespace

int main() // NOLINT(bugprone-exception-escape): an exception fails the test
{
    Cache cache(3);
    const int& first = cache.insert('a', 1);
    cache.insert('b', 2);
    cache.insert('c', 3);
    show("full", cache);
    cache.find('a');
    cache.insert('d', 4);
    show("the least recently used goes", cache);
    std::cout << "a reference " << (&first == cache.find('a') ? "lasts" : "moves") << "\n";
    cache.insert('c', 5);
    show("a replacement evicts nothing", cache);
    cache.makeRoom(1, [](int evicted) { std::cout << "evicting " << evicted << "\n"; });
    cache.insert('e', 6, 2);
    show("weights", cache);
    cache.insert('f', 7, 9);
    show("one that is too heavy stays alone", cache);
    cache.insert('a', 8);
    show("until the next", cache);
}
