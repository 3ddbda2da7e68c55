BEGIN TRANSACTION;
CREATE TABLE results (
        checks TEXT, source TEXT, settled INTEGER, result TEXT, PRIMARY KEY (checks, source)
    );
INSERT INTO "results" VALUES('2c90bb5c1e5304006f91c363a9a77cc6','53d0a11904737145168b60dc2eeccd91',1,'{"exercise":"averages","filename":"averages.py","tasks":[{"name":"mean"},{"name":"spread"},{"name":"centre"}]}');
INSERT INTO "results" VALUES('2c90bb5c1e5304006f91c363a9a77cc6','f1781dc8a0ff0ec2743ecfb649b15394',1,'{"exercise":"averages","filename":"averages.py","tasks":[{"name":"mean","failure":{"kind":"wrong","check":"averages each column","message":"The result differs in 3 of 3 places, first at [0]: expected 0.95294205, got 0.8470596.","calls":["mean(X)"],"inputs":{"X":"[[ 2.74154, -0.3642 , -1.31937],\n [ 1.31763,  0.30833, -0.56726],\n [ 0.08842, -0.3919 ,  0.84702],\n [ 0.86159,  1.21993, -0.98953],\n [ 0.13819,  1.66748, -1.22021],\n [ 0.3674 , -0.34386,  1.15517],\n [ 1.01969, -0.12661,  1.30537],\n [ 1.08907,  1.73376,  0.56351]]"},"expected":"[ 0.95294,  0.46287, -0.02816]","got":"[ 0.84706,  0.41144, -0.02503]","defined_at":"averages.py, line 3","slip":"Every value is 0.888889 times the expected one. Look for a constant factor.","mistake":"Divides by one row too many","hint":"Count the rows again."}},{"name":"spread"},{"name":"centre"}]}');
CREATE TABLE scores (student TEXT PRIMARY KEY, points TEXT);
INSERT INTO "scores" VALUES('ada','{"averages": 5.0}');
INSERT INTO "scores" VALUES('bo','{"averages": 3.0}');
INSERT INTO "scores" VALUES('cy','{"averages": 4.5}');
CREATE TABLE sources (digest TEXT PRIMARY KEY, source TEXT);
INSERT INTO "sources" VALUES('53d0a11904737145168b60dc2eeccd91','["averages.py", [["averages.py", "import numpy as np\n\ndef mean(X):\n    return [sum(column) / len(column) for column in X.T]\n\n\ndef spread(X):\n    return max(X.flat) - min(X.flat)\n\n\nclass Centre:\n    def fit(self, X):\n        self.means = X.sum(axis=0) / X.shape[0]\n        return self\n\n    def transform(self, X):\n        return [row - self.means for row in X]\n"]], {}, ""]');
INSERT INTO "sources" VALUES('f1781dc8a0ff0ec2743ecfb649b15394','["averages.py", [["averages.py", "import numpy as np\n\ndef mean(X):\n    return [sum(column) / (len(column) + 1) for column in X.T]\n\n\ndef spread(X):\n    return max(X.flat) - min(X.flat)\n\n\nclass Centre:\n    def fit(self, X):\n        self.means = X.sum(axis=0) / X.shape[0]\n        return self\n\n    def transform(self, X):\n        return [row - self.means for row in X]\n"]], {}, ""]');
COMMIT;
PRAGMA user_version = 1;
