// The drill: a course, or a set of puzzles.

import { data } from "../shared/page.js";
import { Course } from "./course.js";
import { runTheSet } from "./set.js";

if (data.lessons) new Course(data.lessons, data.set, []).show();
else runTheSet();
