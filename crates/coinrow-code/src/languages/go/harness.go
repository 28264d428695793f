// Calls the user's function on each line of coinrow.cases, and writes coinrow.answers.
// Its imports are renamed, since they would clash with the user's globals of the same name.

package main

import (
	coinrowfmt "fmt"
	coinrowos "os"
	coinrowreflect "reflect"
	coinrowstrconv "strconv"
	coinrowstrings "strings"
)

func coinrowArgument(kind coinrowreflect.Type, words []string) coinrowreflect.Value {
	value := coinrowreflect.New(kind).Elem()
	switch {
	case kind.Kind() == coinrowreflect.Slice:
		value.Set(coinrowreflect.MakeSlice(kind, len(words)-1, len(words)-1))
		for index := range words[1:] {
			value.Index(index).Set(coinrowArgument(kind.Elem(), words[1+index:]))
		}
	case kind.Kind() == coinrowreflect.String:
		value.SetString(coinrowstrings.NewReplacer("0", "-", "1", "+").Replace(coinrowstrings.Join(words, "")))
	case value.CanInt():
		number, _ := coinrowstrconv.ParseInt(words[0], 10, 64)
		value.SetInt(number)
	default:
		panic("coinrow cannot call this function")
	}
	return value
}

func coinrowServe(function interface{}, takesRow bool) {
	callee := coinrowreflect.ValueOf(function)
	cases, _ := coinrowos.ReadFile("coinrow.cases")
	answers, _ := coinrowos.Create("coinrow.answers")
	if callee.Type().NumOut() != 1 {
		panic("coinrow cannot call this function")
	}
	for _, line := range coinrowstrings.Split(coinrowstrings.TrimSpace(string(cases)), "\n") {
		// A line starts with the row's length, which a count or a string does not need.
		words := coinrowstrings.Fields(line)
		if !takesRow {
			words = words[1:]
		}
		var arguments []coinrowreflect.Value
		for index := 0; index < callee.Type().NumIn(); index++ {
			arguments = append(arguments, coinrowArgument(callee.Type().In(index), words))
		}
		coinrowfmt.Fprintln(answers, callee.Call(arguments)[0].Interface())
	}
	coinrowos.Exit(0)
}
