// Calls the user's C function on each line of coinrow.cases, and writes coinrow.answers.
// It follows their code, with COINROW_CALL and the row's COINROW_ELEMENT defined.
#include <stdio.h>
#include <stdlib.h>

static void coinrow_text(FILE* out, const char* answer) { fprintf(out, "%s\n", answer ? answer : "null"); }
static void coinrow_truth(FILE* out, _Bool answer) { coinrow_text(out, answer ? "true" : "false"); }
static void coinrow_number(FILE* out, long long answer) { fprintf(out, "%lld\n", answer); }

int main(void) {
    FILE* coinrow_cases = fopen("coinrow.cases", "r");
    FILE* coinrow_answers = fopen("coinrow.answers", "w");
    int coinrow_length = 0;
    // What is printed before a crash must not stay in a buffer.
    if (getenv("COINROW_PRINTS")) setvbuf(stdout, NULL, _IONBF, 0);
    while (coinrow_cases && coinrow_answers && fscanf(coinrow_cases, "%d", &coinrow_length) == 1) {
        // Of the exact size, so that the sanitizer sees a step past its end.
        COINROW_ELEMENT* coinrow_row = malloc(sizeof(COINROW_ELEMENT) * (size_t)coinrow_length);
        char* coinrow_signs = calloc((size_t)coinrow_length + 1, 1);
        long long coinrow_count = 0;
        for (int coinrow_at = 0; coinrow_at < coinrow_length; coinrow_at++) {
            if (!coinrow_row || !coinrow_signs || fscanf(coinrow_cases, "%lld", &coinrow_count) != 1) exit(1);
            coinrow_row[coinrow_at] = (COINROW_ELEMENT)coinrow_count;
            coinrow_signs[coinrow_at] = coinrow_count == 0 ? '-' : '+';
        }
        __typeof__(COINROW_CALL) coinrow_answer = COINROW_CALL;
        _Generic(coinrow_answer, char*: coinrow_text, const char*: coinrow_text, _Bool: coinrow_truth,
                 default: coinrow_number)(coinrow_answers, coinrow_answer);
        fflush(coinrow_answers);
    }
    exit(0);
}
